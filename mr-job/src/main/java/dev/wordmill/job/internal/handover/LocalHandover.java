package dev.wordmill.job.internal.handover;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.files.StandardInput;
import dev.wordmill.job.JobSettings;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;

/** Tasks in this process share the client's objects, and can read a stream as it comes. */
record LocalHandover(Cluster cluster, TaskSetup setup, Scratch scratch) implements Handover {
  /**
   * Of one long stream of plain text, only the head is stored. The tasks take turns at the rest.
   */
  @Override
  public InputFiles list(InputStream standardInput) throws IOException {
    JobSettings settings = setup.settings();
    if (settings.inputs().size() > 1 || settings.splitSize() > 0) {
      return cluster.list(settings.inputs(), standardInput, settings.input(), scratch);
    }
    Configuration conf = cluster.conf();
    scratch.onClose(setup.passes());
    StandardInput.Taker tasks =
        (head, rest) -> setup.passes().takeStream(head, rest, settings.input(), conf);
    return InputFiles.list(
        StandardInput.spool(settings.inputs(), standardInput, scratch.path(), conf, tasks),
        settings.input(),
        conf);
  }

  @Override
  public void send(InputFiles input) throws IOException {
    scratch.onClose(setup.shareWith(cluster.conf()));
  }

  @Override
  public long streamedBytes() {
    return setup.passes().streamedBytes();
  }
}
