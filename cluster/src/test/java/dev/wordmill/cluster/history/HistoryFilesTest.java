package dev.wordmill.cluster.history;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryFilesTest {
  @Test
  void aHistoryFolderThatIsClosedToTheUserIsExplained(@TempDir Path folder) {
    Configuration conf = new Configuration();
    conf.set("fs.closed.impl", ClosedFileSystem.class.getName());
    conf.set(JHAdminConfig.MR_HISTORY_INTERMEDIATE_DONE_DIR, folder.toUri().toString());
    conf.set(JHAdminConfig.MR_HISTORY_DONE_DIR, "closed:/done");
    assertThatThrownBy(
            () ->
                HistoryFiles.fetch(
                    "job_1_1",
                    conf,
                    OutputFile.claim(folder.resolve("a.jhist"), HistoryFiles::isHistory)))
        .hasMessageStartingWith("job_1_1 succeeded, but you may not read its history")
        .hasMessageEndingWith("closed:/done");
  }

  static final class ClosedFileSystem extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("closed:///");
    }

    @Override
    public FileStatus[] globStatus(org.apache.hadoop.fs.Path pattern) throws IOException {
      throw new AccessControlException("Permission denied");
    }
  }
}
