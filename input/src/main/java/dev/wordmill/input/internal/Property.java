package dev.wordmill.input.internal;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Every property of a Hadoop configuration that Wordmill reads or sets, and the only way to do so.
 */
public enum Property {
  FRAMEWORK("mapreduce.framework.name"),
  JOB_NAME("mapreduce.job.name"),
  JOB_JAR("mapreduce.job.jar"),
  JOB_FOLDER("mapreduce.job.dir"),
  MAPS("mapreduce.job.maps"),
  LOCAL_MAPS("mapreduce.local.map.tasks.maximum"),
  LOCAL_REDUCES("mapreduce.local.reduce.tasks.maximum"),
  LOCAL_FOLDER("mapreduce.cluster.local.dir"),
  STAGING_FOLDER("mapreduce.jobtracker.staging.root.dir"),
  TEMPORARY_FOLDER("hadoop.tmp.dir"),
  SPLIT_MIN("mapreduce.input.fileinputformat.split.minsize"),
  SPLIT_MAX("mapreduce.input.fileinputformat.split.maxsize"),
  SPLIT_INDEX_BYTES("mapreduce.job.split.metainfo.maxsize"),
  MOST_MAPS("mapreduce.job.max.map"),
  SLOW_START("mapreduce.job.reduce.slowstart.completedmaps"),
  OWN_CLASS_LOADER("mapreduce.job.classloader"),
  TASK_JVM("mapred.child.java.opts"),
  MAP_JVM("mapreduce.map.java.opts"),
  REDUCE_JVM("mapreduce.reduce.java.opts"),
  S3_COMMITTER("fs.s3a.committer.name"),
  S3_MAGIC("fs.s3a.committer.magic.enabled"),
  S3_UNIQUE_NAMES("fs.s3a.committer.staging.unique-filenames"),
  SORT_MB("mapreduce.task.io.sort.mb"),
  SORT_FACTOR("mapreduce.task.io.sort.factor"),
  SORTER("map.sort.class"),
  COLLECTOR("mapreduce.job.map.output.collector.class"),
  SHUFFLE_PLUGIN("mapreduce.job.reduce.shuffle.consumer.plugin.class"),
  COMPRESS_MAP_OUTPUT("mapreduce.map.output.compress"),
  ENCRYPT_MAP_OUTPUT("mapreduce.job.encrypted-intermediate-data"),
  REDUCE_MEMORY("mapreduce.reduce.memory.totalbytes"),
  REDUCE_INPUT_SHARE("mapreduce.reduce.input.buffer.percent"),
  MAP_CONTAINER_MB("mapreduce.map.memory.mb"),
  REDUCE_CONTAINER_MB("mapreduce.reduce.memory.mb"),
  MAP_VCORES("mapreduce.map.cpu.vcores"),
  REDUCE_VCORES("mapreduce.reduce.cpu.vcores"),
  MAP_SPECULATION("mapreduce.map.speculative"),
  REDUCE_SPECULATION("mapreduce.reduce.speculative"),
  PROGRESS_INTERVAL("mapreduce.task.progress-report.interval"),
  COMPLETION_POLL("mapreduce.client.completion.pollinterval"),
  PROGRESS_POLL("mapreduce.client.progressmonitor.pollinterval"),
  MARK_SUCCESS("mapreduce.fileoutputcommitter.marksuccessfuljobs"),
  OUTPUT_SEPARATOR("mapreduce.output.textoutputformat.separator"),
  FILE_BUFFER("io.file.buffer.size"),
  LOCAL_FILE_SYSTEM("fs.file.impl"),
  LOCAL_FILE_SYSTEM_UNCACHED("fs.file.impl.disable.cache"),
  UMASK("fs.permissions.umask-mode"),
  BLOCK_SIZE("dfs.blocksize"),
  REPLICATION("dfs.replication"),
  MASTER_MB("yarn.app.mapreduce.am.resource.mb"),
  MASTER_ATTEMPTS("mapreduce.am.max-attempts"),
  HTTP_FILTERS("hadoop.http.filter.initializers"),
  CONTAINER_STEP_MB("yarn.scheduler.minimum-allocation-mb"),
  NODE_MEMORY_MB("yarn.nodemanager.resource.memory-mb"),

  JARS("tmpjars"),
  ARCHIVES("tmparchives"),

  /** The in-mapper table's memory in each task, as a size. By default it follows the heap. */
  TABLE_BUDGET("wordmill.table-budget"),

  /** Whether {@code in-mapper} mode cuts each distinct chunk only once, as it does by default. */
  CHUNK_CACHE("wordmill.chunk-cache"),

  /** Whether a cluster gets all of the job jar, and not only the parts that the job needs. */
  WHOLE_JAR("wordmill.whole-jar"),

  /** Where tasks leave their notes for the client. */
  NOTES_FOLDER("wordmill.task.notes"),

  /** How messages spell options. */
  OPTION_STYLE("wordmill.task.option-style"),

  /** The files that a local reducer merges by itself. */
  MAP_OUTPUTS("wordmill.task.map-outputs");

  /** The defaults that bear on a job with no cluster and no remote file. */
  private static final Pattern USED_LOCALLY =
      Pattern.compile(
          "mapreduce\\.(?!jobhistory|shuffle).*|(io|file)\\..*|hadoop\\.tmp\\.dir|fs\\.(\\w+|(permissions|local|file)\\..*)");

  private final String key;

  Property(String key) {
    this.key = key;
  }

  public String key() {
    return key;
  }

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
    return isSet(conf, key);
  }

  private static boolean isSet(Configuration conf, String key) {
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

  /**
   * The properties that bear on speed and are not at Hadoop's defaults. None tells a place or a
   * secret.
   */
  public static Map<String, String> bearingOnSpeed(Configuration conf) {
    Map<String, String> values = new TreeMap<>();
    for (Property property :
        List.of(
            FRAMEWORK,
            LOCAL_MAPS,
            LOCAL_REDUCES,
            SPLIT_MIN,
            SPLIT_MAX,
            SLOW_START,
            SORT_MB,
            SORT_FACTOR,
            COMPRESS_MAP_OUTPUT,
            REDUCE_MEMORY,
            REDUCE_INPUT_SHARE,
            PROGRESS_INTERVAL,
            FILE_BUFFER,
            LOCAL_FILE_SYSTEM,
            MAP_CONTAINER_MB,
            REDUCE_CONTAINER_MB,
            MAP_VCORES,
            REDUCE_VCORES,
            MAP_SPECULATION,
            REDUCE_SPECULATION,
            BLOCK_SIZE,
            REPLICATION,
            TABLE_BUDGET)) {
      if (property.isSet(conf)) {
        values.put(property.key, property.get(conf, ""));
      }
    }
    return values;
  }

  /** Removes the defaults that only a cluster or a remote file needs. */
  public static void dropRemoteDefaults(Configuration conf) {
    for (Map.Entry<String, String> property : conf) {
      String key = property.getKey();
      if (!USED_LOCALLY.matcher(key).matches() && !isSet(conf, key)) {
        conf.unset(key);
      }
    }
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
