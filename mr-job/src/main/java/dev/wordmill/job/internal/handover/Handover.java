package dev.wordmill.job.internal.handover;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.SharedPasses;
import dev.wordmill.job.JobSettings;
import dev.wordmill.storage.Scratch;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.InputStream;

/** Gives a job's tasks its settings and its input, in this process or on a cluster. */
public sealed interface Handover permits LocalHandover, YarnHandover {
  /** The handover for one job. It ends when the scratch is closed. */
  static Handover to(
      Cluster cluster, JobSettings settings, Tokenizers tokenizers, Scratch scratch) {
    return cluster.inProcess()
        ? new LocalHandover(
            cluster, new TaskSetup(settings, tokenizers, new SharedPasses()), scratch)
        : new YarnHandover(cluster, settings, tokenizers, scratch);
  }

  /** Lists the job's input, in which {@code -} names {@code standardInput}. */
  InputFiles list(InputStream standardInput) throws IOException;

  /** Adds to the cluster's configuration what the tasks need to count that input. */
  void send(InputFiles input) throws IOException;

  /** What the tasks have read of a stream, beyond the listed files. */
  long streamedBytes();
}
