package dev.wordmill.input.internal.group;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a folder that is named {@code column=value} says, as Hive and Spark write it.
 *
 * @param value empty for the records that have none
 */
public record Partition(String column, String value) {
  private static final String NO_VALUE = "__HIVE_DEFAULT_PARTITION__";
  private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})+");

  /** The partitions along a folder's path, from the top. */
  public static List<Partition> in(String path) {
    List<Partition> partitions = new ArrayList<>();
    for (String name : path.split("/", 0)) {
      int equals = name.indexOf('=');
      if (equals > 0) {
        String value = name.substring(equals + 1);
        partitions.add(
            new Partition(
                unescape(name.substring(0, equals)),
                value.equals(NO_VALUE) ? "" : unescape(value)));
      }
    }
    return partitions;
  }

  private static String unescape(String name) {
    return ESCAPES
        .matcher(name)
        .replaceAll(escapes -> Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), UTF_8)));
  }
}
