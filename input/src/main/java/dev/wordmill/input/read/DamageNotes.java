package dev.wordmill.input.read;

import java.util.ArrayList;
import java.util.List;

/** Says what lenient reading outside a job replaced or skipped. */
public final class DamageNotes {

  private DamageNotes() {}

  /** A line for each kind of fault that these readings met. */
  public static List<String> of(List<Damage> readings) {
    List<String> notes = new ArrayList<>();
    for (Damage.Kind kind : Damage.Kind.values()) {
      long count = readings.stream().mapToLong(damage -> damage.count(kind)).sum();
      if (count > 0) {
        List<String> places =
            readings.stream()
                .flatMap(damage -> damage.places(kind).stream())
                .limit(Damage.PLACES_SHOWN)
                .toList();
        notes.add(kind.note(count, places));
      }
    }
    return notes;
  }
}
