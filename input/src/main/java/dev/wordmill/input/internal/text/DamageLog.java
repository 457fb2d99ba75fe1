package dev.wordmill.input.internal.text;

import dev.wordmill.input.InputException;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Collects {@link Damage}. A fault is thrown, unless the reading is lenient. */
public final class DamageLog implements Damage {
  private final boolean lenient;
  private final Map<Kind, AtomicLong> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, List<String>> places = new EnumMap<>(Kind.class);

  public DamageLog(boolean lenient) {
    this.lenient = lenient;
  }

  /**
   * Counts a fault, or throws it. {@code problem} ends with advice, to which {@code --lenient} is
   * added.
   */
  public synchronized void report(Kind kind, String place, Object problem) throws InputException {
    if (!lenient) {
      throw new InputException(
          Message.of(
              place,
              ": ",
              problem,
              ", or ",
              kind.offer(),
              " with ",
              Message.option("lenient", true)),
          null);
    }
    remark(kind, () -> place);
  }

  /** Counts something that is no reason to stop. */
  public synchronized void remark(Kind kind, Supplier<String> place) {
    if (counts.computeIfAbsent(kind, k -> new AtomicLong()).incrementAndGet() <= PLACES_SHOWN) {
      places.computeIfAbsent(kind, k -> new ArrayList<>()).add(place.get());
    }
  }

  @Override
  public synchronized long count(Kind kind) {
    return counts.getOrDefault(kind, new AtomicLong()).get();
  }

  @Override
  public synchronized List<String> places(Kind kind) {
    return places.getOrDefault(kind, List.of());
  }
}
