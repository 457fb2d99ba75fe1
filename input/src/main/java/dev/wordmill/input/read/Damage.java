package dev.wordmill.input.read;

import dev.wordmill.input.InputException;
import dev.wordmill.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * What is wrong with the input. A fault stops the reading, unless it is lenient; then it is
 * counted. What is only worth a remark is always counted.
 */
public final class Damage {
  /** How many places of each kind of fault are kept and shown. */
  public static final int PLACES_SHOWN = 3;

  /** The kinds of fault and remark. They are the job's counters too. */
  public enum Kind {
    BAD_BYTES("invalid byte sequences replaced", "replace them"),
    OVERLONG_TEXT("overlong words or lines skipped", "skip it"),
    BAD_RECORDS("bad records skipped", "skip bad records"),
    CORRUPT_ARCHIVES("corrupt parts of archives skipped", "count what can be read"),
    DAMAGED_FILES("damaged parts of files skipped", "count what can be read"),
    MISNAMED_FILES(
        "files named as archives, read as the plain text that they hold", "read it as it is"),
    EMPTY_FILES("files of no bytes that are named as data or archives, skipped", "skip it"),
    REPEATED_FIELDS("values of a field that their record has twice, counted too", "count both"),
    FILES_WITHOUT_FIELD("files that lack a field", ""),
    RECORDS_WITHOUT_FIELD("records without a value in the field", ""),
    RECORDS_WITHOUT_GROUP("records without a group, counted under an empty one", ""),
    NOT_TEXT("values that are not text, skipped", ""),
    SCALARS("values that are not text but numbers or booleans, counted as written", ""),
    REPEATED_HEADERS("rows that repeat the header, skipped", ""),
    SHORT_ROWS("rows with fewer cells than the header", ""),
    TRAILING_BYTES("archives with other bytes after their end, which were ignored", "");

    private final String outcome;
    private final String offer;

    Kind(String outcome, String offer) {
      this.outcome = outcome;
      this.offer = offer;
    }

    public boolean isFault() {
      return !offer.isEmpty();
    }

    /** What lenient reading did about so many faults, and where the first were. */
    public String note(Object count, List<String> places) {
      return "%s: %s; first at %s".formatted(outcome, count, String.join("; ", places));
    }
  }

  private final boolean lenient;
  private final Map<Kind, AtomicLong> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, List<String>> places = new EnumMap<>(Kind.class);

  public Damage(boolean lenient) {
    this.lenient = lenient;
  }

  /** Counts a fault, or throws it. {@code problem} ends with a way on other than being lenient. */
  public synchronized void report(Kind kind, String place, Object problem) throws InputException {
    if (!lenient) {
      throw new InputException(
          Message.of(
              place, ": ", problem, ", or ", kind.offer, " with ", Message.option("lenient", true)),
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

  public synchronized long count(Kind kind) {
    return counts.getOrDefault(kind, new AtomicLong()).get();
  }

  /** Where the first few were. */
  public synchronized List<String> places(Kind kind) {
    return places.getOrDefault(kind, List.of());
  }
}
