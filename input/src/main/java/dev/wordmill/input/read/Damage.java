package dev.wordmill.input.read;

import java.util.List;

/**
 * What a reading found wrong with the input. A fault stops the reading, unless that is lenient;
 * then it is counted. A remark never stops it, and is always counted.
 */
public interface Damage {
  /** How many places of each kind of fault are kept and shown. */
  int PLACES_SHOWN = 3;

  /** The kinds of fault and remark. They are the job's counters too. */
  enum Kind {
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

    /** Whether it stops a reading that is not lenient. The other kinds are only remarks. */
    public boolean isFault() {
      return !offer.isEmpty();
    }

    /** What lenient reading would do about a fault, as in "skip it". */
    public String offer() {
      return offer;
    }

    /** What lenient reading did about so many faults, and where the first were. */
    public String note(Object count, List<String> places) {
      return "%s: %s; first at %s".formatted(outcome, count, String.join("; ", places));
    }
  }

  long count(Kind kind);

  /** Where the first few were. */
  List<String> places(Kind kind);
}
