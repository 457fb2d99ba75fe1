package dev.wordmill.cluster;

import dev.wordmill.storage.Property;
import java.net.URL;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A class loader behind which Hadoop finds hardly any of its 1,400 default properties. The local
 * runner parses and writes them all a dozen times, which takes a fifth of a short job, and nearly
 * all of them describe clusters and object stores.
 */
final class LeanDefaults extends ClassLoader {
  /** The defaults that affect a job with no cluster and no remote file. */
  private static final Pattern USED_LOCALLY =
      Pattern.compile(
          "mapreduce\\.(?!jobhistory|shuffle).*|(io|file)\\..*|hadoop\\.tmp\\.dir|fs\\.(\\w+|(permissions|local|file)\\..*)");

  private LeanDefaults(ClassLoader parent) {
    super(parent);
  }

  /** The loader, for a thread that loads Hadoop's classes. Site files are still found. */
  static ClassLoader over(ClassLoader parent) {
    return new LeanDefaults(parent);
  }

  /** Leaves a job that reads and writes only this machine's files with the defaults it uses. */
  static void applyTo(Configuration job) {
    for (Map.Entry<String, String> entry : job) {
      Property property = new Property(entry.getKey());
      if (!USED_LOCALLY.matcher(property.key()).matches() && !property.isSet(job)) {
        property.unset(job);
      }
    }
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
