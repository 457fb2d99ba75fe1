package dev.wordmill.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** How many bytes of a text's letters are in each {@link Script}. */
public final class ScriptMix {
  private static final List<Script> SCRIPTS = List.of(Script.values());

  private final long[] bytes = new long[SCRIPTS.size()];
  private long total;

  /** The mix of one text. */
  public static ScriptMix of(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return new ScriptMix().add(utf8, 0, utf8.length);
  }

  /** Adds the characters of valid UTF-8 that start before {@code end}. */
  @SuppressWarnings("EnumOrdinal")
  public ScriptMix add(byte[] utf8, int start, int end) {
    for (int i = start; i < end; i += Utf8.width(utf8[i])) {
      Script script = Script.of(Utf8.codePointAt(utf8, i));
      if (script != null) {
        bytes[script.ordinal()] += Utf8.width(utf8[i]);
        total += Utf8.width(utf8[i]);
      }
    }
    return this;
  }

  /** The script's share of the letters, from 0 to 1. */
  @SuppressWarnings("EnumOrdinal")
  public double share(Script script) {
    return (double) bytes[script.ordinal()] / Math.max(1, total);
  }

  /** The share of the scripts that have no spaces between words. */
  public double unspacedShare() {
    return share(Script::isUnspaced);
  }

  /** The share of the scripts that pass a test. */
  public double share(Predicate<Script> among) {
    double share = 0;
    for (Script script : SCRIPTS) {
      share += among.test(script) ? share(script) : 0;
    }
    return share;
  }

  /**
   * Shares for people to read, as in "Han 91%, Latin 9%". Those under half a percent are left out.
   */
  public static String describe(Map<String, Double> shares) {
    return shares.entrySet().stream()
        .filter(share -> share.getValue() >= 0.005)
        .map(share -> share.getKey() + " " + Math.round(100 * share.getValue()) + "%")
        .collect(joining(", "));
  }

  /** The scripts that occur, by name, the largest share first. */
  public Map<String, Double> shares() {
    Map<String, Double> shares = new LinkedHashMap<>();
    SCRIPTS.stream()
        .filter(script -> share(script) > 0)
        .sorted(Comparator.comparingDouble(script -> -share(script)))
        .forEach(script -> shares.put(script.toString(), share(script)));
    return shares;
  }
}
