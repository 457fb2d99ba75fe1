package dev.wordmill.input.internal.format.json;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.read.Damage;
import java.util.function.Supplier;

/** The name of a field or of the group. It reports a record that has the field twice. */
final class WantedName {
  final String name;
  final boolean isField;
  final boolean isGroup;

  private final DamageLog damage;
  private final Supplier<String> place;
  private long seenAt;

  WantedName(
      String name, boolean isField, boolean isGroup, DamageLog damage, Supplier<String> place) {
    this.name = name;
    this.isField = isField;
    this.isGroup = isGroup;
    this.damage = damage;
    this.place = place;
  }

  /**
   * Notes a value. A record may have two only in different elements of an array.
   *
   * @param now the last {@link Nesting#number} that was given out
   */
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
}
