package dev.wordmill.input.internal.format.json;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A place in a record. {@code a.b} is {@code b} inside {@code a}, or a name with a dot in it. An
 * array's elements are at the array's place.
 */
final class JsonPath {
  /** At most this many children are cached, as keys that are data, such as IDs, have no limit. */
  private static final int MOST_KEPT = 1000;

  final String name;

  /** The field or group that has this name, or null. */
  final @Nullable WantedName wanted;

  /** Whether the group and all the fields are inside, so that an element here can be a record. */
  final boolean holdsRecords;

  /** Whether a wanted name is here or inside. */
  private final boolean leadsToWanted;

  private final List<WantedName> names;
  private final Map<String, JsonPath> children = new HashMap<>();

  /** The place of a whole record. A search wants no names, and goes everywhere. */
  JsonPath(List<WantedName> names) {
    this("", names);
  }

  private JsonPath(String name, List<WantedName> names) {
    this.name = name;
    this.names = names;
    wanted = find(names, other -> other.name.equals(name));
    holdsRecords =
        find(names, other -> other.isGroup) != null
            && find(names, other -> !leadsTo(other.name)) == null;
    leadsToWanted =
        names.isEmpty() || wanted != null || find(names, other -> leadsTo(other.name)) != null;
  }

  private static @Nullable WantedName find(List<WantedName> names, Predicate<WantedName> test) {
    for (WantedName name : names) {
      if (test.test(name)) {
        return name;
      }
    }
    return null;
  }

  boolean isField() {
    return wanted != null && wanted.isField;
  }

  /** Whether a dotted name is inside this place. */
  private boolean leadsTo(String other) {
    return name.isEmpty() || (other.startsWith(name) && other.startsWith(".", name.length()));
  }

  JsonPath child(String key) {
    if (!leadsToWanted) {
      return this;
    }
    JsonPath child = children.get(key);
    if (child == null) {
      child = new JsonPath(name.isEmpty() ? key : name + "." + key, names);
      if (!names.isEmpty() && children.size() < MOST_KEPT) {
        children.put(key, child);
      }
    }
    return child;
  }
}
