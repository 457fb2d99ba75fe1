package dev.wordmill.job.internal.cluster;

import dev.wordmill.input.internal.Property;
import java.net.URL;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A class loader behind which Hadoop finds hardly any of its 1,400 default properties. The local
 * runner parses and writes them all a dozen times, which takes a fifth of a short job, and nearly
 * all of them describe clusters and object stores.
 */
final class LeanDefaults extends ClassLoader {
  private LeanDefaults(ClassLoader parent) {
    super(parent);
  }

  /** The loader, for a thread that loads Hadoop's classes. Site files are still found. */
  static ClassLoader over(ClassLoader parent) {
    return new LeanDefaults(parent);
  }

  /** Leaves a job that reads and writes only this machine's files with the defaults it uses. */
  static void applyTo(Configuration job) {
    Property.dropRemoteDefaults(job);
    job.setClassLoader(over(job.getClassLoader()));
  }

  @Override
  public @Nullable URL getResource(String name) {
    return switch (name) {
      case "core-default.xml" -> LeanDefaults.class.getResource("lean-default.xml");
      case "mapred-default.xml", "yarn-default.xml" -> null;
      default -> super.getResource(name);
    };
  }
}
