package dev.wordmill.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The job's combiner modes, by the same names. The planner cannot see the job's own type. */
public enum Combiner {
  NONE,
  HADOOP,
  IN_MAPPER;

  /** The name that users know. */
  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
