package dev.wordmill.input.internal.format.json;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A place in a record. {@code a.b} is {@code b} inside {@code a}, or a name with a dot in it. An
 * array's elements are at the array's place.
 */
final class JsonPath {
  /** Names that are data, such as IDs, are endless, so only so many are remembered at one place. */
  private static final int MOST_KEPT = 1000;

  final String name;
  final boolean isField;
  final boolean isGroup;

  /**
   * Whether the objects here are the deepest around the group and all fields, and so the records.
   */
  final boolean holdsRecords;

  /** Whether something inside is wanted. */
  final boolean leadsOn;

  private final InputOptions options;
  private final boolean searching;
  private final Map<String, JsonPath> children = new HashMap<>();

  /** The place of a whole record. A search goes everywhere, and reads nothing. */
  JsonPath(InputOptions options, boolean searching) {
    this("", options, searching);
  }

  private JsonPath(String name, InputOptions options, boolean searching) {
    this.name = name;
    this.options = options;
    this.searching = searching;
    isField = !searching && options.fields().contains(name);
    isGroup = !searching && name.equals(options.by());
    holdsRecords = !searching && !name.isEmpty() && name.equals(placeOfRecords(options));
    leadsOn =
        searching
            || name.isEmpty()
            || Stream.concat(options.fields().stream(), Stream.ofNullable(options.by()))
                .anyMatch(wanted -> wanted.startsWith(name + "."));
  }

  /** The deepest common parent of the group and the fields. It is empty if there is no group. */
  private static String placeOfRecords(InputOptions options) {
    String by = requireNonNullElse(options.by(), "");
    for (int dot = by.lastIndexOf('.'); dot > 0; dot = by.lastIndexOf('.', dot - 1)) {
      String inside = by.substring(0, dot + 1);
      if (options.fields().stream().allMatch(field -> field.startsWith(inside))) {
        return by.substring(0, dot);
      }
    }
    return "";
  }

  JsonPath child(String key) {
    if (!leadsOn && !isField && !isGroup) {
      return this;
    }
    JsonPath child = children.get(key);
    if (child == null) {
      child = new JsonPath(name.isEmpty() ? key : name + "." + key, options, searching);
      if (!searching && children.size() < MOST_KEPT) {
        children.put(key, child);
      }
    }
    return child;
  }
}
