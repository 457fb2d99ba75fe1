package dev.wordmill.job;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.wordmill.text.Choices;
import java.util.List;
import java.util.Locale;

/** What the map side does with the words that it finds. */
public enum CombinerMode {
  /** Emits (word, 1) for every word. */
  NONE,
  /** The same, with the summing reducer as Hadoop's combiner. */
  HADOOP,
  /** Sums in a table of bounded memory, and emits when it is full or the task ends. */
  IN_MAPPER;

  /**
   * The mode that users call by this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static CombinerMode parse(String name) {
    return Choices.parse(List.of(values()), name, "there is no combiner mode '" + name + "'");
  }

  /** The name that users know. */
  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
