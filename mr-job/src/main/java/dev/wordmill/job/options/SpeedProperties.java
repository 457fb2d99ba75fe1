package dev.wordmill.job.options;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.split.SplitProperty;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.storage.Property;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/**
 * The properties that affect a job's speed. None holds a path or a secret, so reports show them.
 */
public final class SpeedProperties {
  private static final List<Property> ALL =
      List.of(
          JobProperty.FRAMEWORK,
          JobProperty.LOCAL_MAPS,
          JobProperty.LOCAL_REDUCES,
          SplitProperty.SPLIT_MIN,
          SplitProperty.SPLIT_MAX,
          JobProperty.SLOW_START,
          JobProperty.SORT_MB,
          JobProperty.SORT_FACTOR,
          JobProperty.COMPRESS_MAP_OUTPUT,
          JobProperty.REDUCE_MEMORY,
          JobProperty.REDUCE_INPUT_SHARE,
          JobProperty.PROGRESS_INTERVAL,
          FileProperty.FILE_BUFFER,
          FileProperty.LOCAL_FILE_SYSTEM,
          JobProperty.MAP_CONTAINER_MB,
          JobProperty.REDUCE_CONTAINER_MB,
          JobProperty.MAP_VCORES,
          JobProperty.REDUCE_VCORES,
          JobProperty.MAP_SPECULATION,
          JobProperty.REDUCE_SPECULATION,
          FileProperty.BLOCK_SIZE,
          FileProperty.REPLICATION,
          WordmillProperty.TABLE_BUDGET);

  private SpeedProperties() {}

  /** The values of those that are not at Hadoop's defaults. */
  public static Map<String, String> of(Configuration conf) {
    Map<String, String> values = new TreeMap<>();
    for (Property property : ALL) {
      if (property.isSet(conf)) {
        values.put(property.key(), property.get(conf, ""));
      }
    }
    return values;
  }
}
