package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionTest {
  @TempDir Path folder;

  private Job copying(Path input) throws IOException {
    Job job = Job.getInstance();
    JobProperty.STAGING_FOLDER.set(job.getConfiguration(), folder.resolve("staging"));
    JobProperty.LOCAL_FOLDER.set(job.getConfiguration(), folder.resolve("local"));
    JobProperty.COMPLETION_POLL.set(job.getConfiguration(), 10);
    FileInputFormat.addInputPath(job, Locations.of(input));
    FileOutputFormat.setOutputPath(job, Locations.of(folder.resolve("out")));
    return job;
  }

  @Test
  void aJobRunsOrIsRefusedWithoutTheHostsAddressAsWithIt() throws Exception {
    Path input = Files.writeString(folder.resolve("in"), "elm\n");
    try (Job job = copying(input);
        Job again = copying(input)) {
      Submission.submitWithoutAddress(job);
      assertThat(job.waitForCompletion(false)).isTrue();
      assertThat(folder.resolve("out/part-r-00000")).hasContent("0\telm\n");
      assertThatThrownBy(() -> Submission.submitWithoutAddress(again))
          .isInstanceOf(FileAlreadyExistsException.class);
    }
  }
}
