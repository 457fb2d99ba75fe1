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
 * @param hadoopSettings the cluster's and the user's settings that affect speed. What Wordmill
 *     tunes for a job is in {@link Trial#settings}
 */
public record Environment(Map<String, String> facts, Map<String, String> hadoopSettings) {
  /** The value of a fact that could not be recorded, and so is never compared. */
  public static final String UNKNOWN = "not recorded";

  /** The name of the fact that lists the JVM's agents and profilers, if it had any. */
  public static final String AGENTS = "agents";

  /** Each fact or setting that is not the same in both, a line each. */
  List<String> differences(Environment other) {
    Map<String, String> mine = all();
    Map<String, String> theirs = other.all();
    return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(mine.get(key), theirs.get(key)))
        .filter(key -> !UNKNOWN.equals(mine.get(key)) && !UNKNOWN.equals(theirs.get(key)))
        .map(
            key ->
                key
                    + ": "
                    + mine.getOrDefault(key, "unset")
                    + " → "
                    + theirs.getOrDefault(key, "unset"))
        .toList();
  }

  /** The name of the fact that holds a tokenizer's version. */
  public static String versionFact(String tokenizer) {
    return "tokenizer " + tokenizer.split(":", 2)[0];
  }

  /** A tokenizer's version. Runs that record none predate versions, and so had version 1. */
  public String versionOf(String tokenizer) {
    return facts.getOrDefault(versionFact(tokenizer), "1");
  }

  /** Whether the jobs ran on the local runner. */
  public boolean ranLocally() {
    return hadoopSettings.getOrDefault("mapreduce.framework.name", "local").equals("local");
  }

  public int cores() {
    String cores = facts.getOrDefault("cores", "");
    return cores.matches("[1-9]\\d{0,5}") ? Integer.parseInt(cores) : 1;
  }

  /** The commit of the build, or else its version. */
  public String commit() {
    String commit = facts.getOrDefault("commit", "unknown");
    return commit.equals("unknown") ? facts.getOrDefault("wordmill", commit) : commit;
  }

  /** The facts, and then the settings. */
  public Map<String, String> all() {
    Map<String, String> all = new LinkedHashMap<>(facts);
    all.putAll(hadoopSettings);
    return all;
  }
}
