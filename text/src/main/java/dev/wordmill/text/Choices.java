package dev.wordmill.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Parses and prints an option's value that is one of a fixed set, such as an enum constant. */
public final class Choices {
  private Choices() {}

  /**
   * The choice that a text names, in any letter case, and with _ or - between its words.
   *
   * @throws UsageException with the problem and the choices, if there is none
   */
  public static <T> T parse(List<T> choices, String text, String problem) {
    for (T choice : choices) {
      if (spell(choice).equalsIgnoreCase(text.strip().replace('_', '-'))) {
        return choice;
      }
    }
    throw new UsageException(
        problem + "; choose one of " + choices.stream().map(Choices::spell).collect(joining(", ")));
  }

  /** An enum constant in lower case, and any other value as its own text. */
  public static String spell(Object value) {
    return value instanceof Enum<?> ? value.toString().toLowerCase(Locale.ROOT) : value.toString();
  }
}
