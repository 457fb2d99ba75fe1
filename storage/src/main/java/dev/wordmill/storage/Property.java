package dev.wordmill.storage;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A typed property of a Hadoop configuration. Wordmill reads and sets properties only through this.
 * Each module lists the ones it knows, as {@link FileProperty} does.
 */
public record Property(String key) {
  public @Nullable String get(Configuration conf) {
    return conf.get(key);
  }

  public String get(Configuration conf, String fallback) {
    return conf.get(key, fallback);
  }

  /**
   * The value as a number.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public long number(Configuration conf, long fallback) {
    return parsed(conf, () -> conf.getLong(key, fallback));
  }

  /**
   * The value as a number that need not be whole.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public double share(Configuration conf, double fallback) {
    return parsed(conf, () -> conf.getDouble(key, fallback));
  }

  private <T> T parsed(Configuration conf, Supplier<T> value) {
    try {
      return value.get();
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(key + " is '" + get(conf) + "', which is not a number", e);
    }
  }

  /** The value as a size, which may have one of Hadoop's suffixes, such as {@code 128m}. */
  public long bytes(Configuration conf, long fallback) {
    return parsed(conf, () -> conf.getLongBytes(key, fallback));
  }

  /**
   * The value as a switch.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public boolean isOn(Configuration conf, boolean fallback) {
    String value = get(conf, Boolean.toString(fallback)).strip();
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(key + " must be true or false, not '" + value + "'");
    }
    return Boolean.parseBoolean(value);
  }

  /** Whether it has a value other than by Hadoop's defaults. */
  public boolean isSet(Configuration conf) {

    String[] sources = conf.getPropertySources(key);
    // A task's configuration lists the job's file after the value's first source.
    return sources != null && !sources[0].endsWith("-default.xml");
  }

  public void set(Configuration conf, Object value) {
    conf.set(key, value.toString());
  }

  /** Sets it, unless the user or the site has. */
  public void offer(Configuration conf, Object value) {
    if (!isSet(conf)) {
      set(conf, value);
    }
  }

  public void unset(Configuration conf) {
    conf.unset(key);
  }

  /** The value as a list of URIs. */
  public List<URI> uris(Configuration conf) {
    return conf.getTrimmedStringCollection(key).stream().map(URI::create).toList();
  }

  /** Adds to such a list. */
  public void add(Configuration conf, URI uri) {
    String list = get(conf, "");
    set(conf, (list.isEmpty() ? "" : list + ",") + uri.toString().replace(",", "%2C"));
  }

  /** Whether a file system has a committer of its own, as the object stores do. */
  public static boolean hasOwnCommitter(Configuration conf, String scheme) {
    return !conf.getTrimmed("mapreduce.outputcommitter.factory.scheme." + scheme, "").isEmpty();
  }

  /** Sets the properties that a user gave. */
  public static void setAll(Configuration conf, Map<String, String> properties) {
    properties.forEach(conf::set);
  }

  /** The values under a prefix as they were written, by the rest of their names. */
  public static Map<String, String> under(Configuration conf, String prefix) {
    Map<String, String> values = new TreeMap<>();
    for (Map.Entry<String, String> property : conf) {
      if (property.getKey().startsWith(prefix)) {
        values.put(property.getKey().substring(prefix.length()), property.getValue());
      }
    }
    return values;
  }
}
