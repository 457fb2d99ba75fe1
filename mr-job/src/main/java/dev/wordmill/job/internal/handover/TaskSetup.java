package dev.wordmill.job.internal.handover;

import dev.wordmill.input.read.SharedPasses;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;

/**
 * What a task gets from its client, beside Hadoop's configuration.
 *
 * <p>Hadoop makes each task's objects by reflection, and gives them only text. So a local job's
 * setup waits in a static map, and the configuration holds its key.
 */
public record TaskSetup(JobSettings settings, Tokenizers tokenizers, SharedPasses passes) {
  private static final Map<String, TaskSetup> LOCAL = new ConcurrentHashMap<>();

  /** The setup of the task that has this configuration. */
  public static TaskSetup of(Configuration conf) throws IOException {
    String key = WordmillProperty.LOCAL_SETUP.get(conf);
    if (key == null) {
      return new TaskSetup(
          Shipment.receive(), Tokenizers.load(conf.getClassLoader()), new SharedPasses());
    }
    TaskSetup setup = LOCAL.get(key);
    if (setup == null) {
      throw new InterruptedIOException("the job has ended");
    }
    return setup;
  }

  /** Lets the local tasks of a configuration find this setup, until the result is closed. */
  Closeable shareWith(Configuration conf) {
    String key = UUID.randomUUID().toString();
    LOCAL.put(key, this);
    WordmillProperty.LOCAL_SETUP.set(conf, key);
    return () -> LOCAL.remove(key);
  }

  /** How much text the job's tokenizer must see at once. */
  public Scope scope() {
    return tokenizers.scope(settings.words());
  }
}
