package dev.wordmill.input.internal.format.json;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.files.Groups;
import dev.wordmill.input.internal.text.Damage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The name of a field or of the group. It watches for the objects in which the name is ambiguous:
 * those that have it twice, and those that have it only in another letter case. Times are counts of
 * the objects and arrays that have been opened, as in {@link Nesting}.
 */
final class WantedName {
  final String name;
  final boolean isField;
  final boolean isGroup;

  private final Damage damage;
  private final Supplier<String> place;
  private long seenAt;
  private long misspeltAt;
  private @Nullable String misspelling;

  WantedName(String name, boolean isField, boolean isGroup, Damage damage, Supplier<String> place) {
    this.name = name;
    this.isField = isField;
    this.isGroup = isGroup;
    this.damage = damage;
    this.place = place;
  }

  /** Notes a value. Two are in order only if they are in different elements of an array. */
  void saw(Nesting open, long now) throws InputException {
    Nesting aroundBoth = open.openSince(seenAt);
    seenAt = now;
    if (isField && aroundBoth != null && !aroundBoth.isArray()) {
      damage.report(
          Damage.Kind.REPEATED_FIELDS,
          place.get(),
          "the record has two fields named '%s'; rename one".formatted(name));
    }
  }

  /** Notes a value whose name differs from this one only in letter case. */
  void sawAs(String spelling, long now) {
    misspelling = spelling;
    misspeltAt = now;
  }

  /** Checks an object at its end, if it is on the way to this name. */
  void check(Nesting object) throws InputException {
    if (misspelling == null || object.number() > misspeltAt || !object.place().leadsTo(name)) {
      return;
    }
    String spelling = Groups.name(misspelling);
    misspelling = null;
    if (seenAt < object.number()) {
      damage.report(
          Damage.Kind.MISSPELT_FIELDS,
          place.get(),
          "the record has no '%s', but has '%s'; %s"
              .formatted(name, spelling, isGroup ? "rename it" : "name that as a field too"));
    }
  }
}
