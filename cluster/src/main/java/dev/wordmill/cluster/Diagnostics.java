package dev.wordmill.cluster;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts what YARN says of a failure, which may be pages, into one line. */
final class Diagnostics {
  private static final Pattern DETAIL =
      Pattern.compile("(?:Caused by: |bytes of stderr :\\s*)(\\S.*)");

  private Diagnostics() {}

  /**
   * The first line without its time, and then the last cause or what a JVM that could not start
   * said.
   */
  public static String brief(@Nullable String diagnostics) {
    String text = requireNonNullElse(diagnostics, "").strip();
    String first = text.lines().findFirst().orElse("").replaceFirst("^\\[.*?] *", "");
    return DETAIL
        .matcher(text)
        .results()
        .reduce((a, b) -> b)
        .map(last -> first + " (" + last.group(1) + ")")
        .orElse(first);
  }
}
