package dev.wordmill.job.internal.handover;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.jar.JobJar;
import dev.wordmill.storage.Scratch;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;

/** Tasks on a cluster get a {@link Shipment} and their jars through the distributed cache. */
record YarnHandover(Cluster cluster, JobSettings settings, Tokenizers tokenizers, Scratch scratch)
    implements Handover {
  @Override
  public InputFiles list(InputStream standardInput) throws IOException {
    return cluster.list(settings.inputs(), standardInput, settings.input(), scratch);
  }

  @Override
  public void send(InputFiles input) throws IOException {
    Configuration conf = cluster.conf();
    Shipment.send(settings, tokenizers, scratch, conf);
    JobJar.send(settings, tokenizers, input, conf, scratch.path());
    if (settings.combiner() != CombinerMode.NONE) {
      // Combined output is quick to shuffle, so an early reducer would only hold a container.
      JobProperty.SLOW_START.offer(conf, 1);
    }
  }

  @Override
  public long streamedBytes() {
    return 0;
  }
}
