package dev.wordmill.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where a run was made. It holds no user name, host name, path or credential.
 *
 * @param facts the machine, the JVM and the versions, by name
 * @param hadoopSettings the listed settings that bear on speed
 */
public record Environment(Map<String, String> facts, Map<String, String> hadoopSettings) {
  /** Each fact or setting that is not the same in both, a line each. */
  public List<String> differences(Environment other) {
    Map<String, String> mine = all();
    Map<String, String> theirs = other.all();
    return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(mine.get(key), theirs.get(key)))
        .map(
            key ->
                key
                    + ": "
                    + mine.getOrDefault(key, "unset")
                    + " → "
                    + theirs.getOrDefault(key, "unset"))
        .toList();
  }

  /** The facts, and then the settings. */
  public Map<String, String> all() {
    Map<String, String> all = new LinkedHashMap<>(facts);
    all.putAll(hadoopSettings);
    return all;
  }
}
