package dev.wordmill.datasets;

import static java.util.stream.Collectors.joining;

import dev.wordmill.job.input.Damage;
import java.util.ArrayList;
import java.util.List;

/** Says what lenient reading outside a job replaced or skipped. */
public final class DamageNotes {
  private static final int PLACES_SHOWN = 3;

  private DamageNotes() {}

  /** A line for each kind of fault that these readings met. */
  public static List<String> of(List<Damage> readings) {
    List<String> notes = new ArrayList<>();
    for (Damage.Kind kind : Damage.Kind.values()) {
      long count = readings.stream().mapToLong(damage -> damage.count(kind)).sum();
      if (count > 0) {
        String places =
            readings.stream()
                .flatMap(damage -> damage.places(kind).stream())
                .limit(PLACES_SHOWN)
                .collect(joining("; "));
        notes.add("%s: %s; first at %s".formatted(kind.outcome(), count, places));
      }
    }
    return notes;
  }
}
