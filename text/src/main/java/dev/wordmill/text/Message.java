package dev.wordmill.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line for users that may name options. The command line and the job jar spell an option
 * differently, so it stays a value until the line is shown.
 */
public final class Message {
  /** How options are spelled. */
  public enum Style {
    COMMAND_LINE,
    JOB_JAR
  }

  /** An exception that carries a {@link Message}. */
  public interface Source {
    Message message();
  }

  /** An option to give, with its value if one is suggested. */
  public record Hint(String option, @Nullable Object value) {
    String spell(Style style) {
      if (style == Style.JOB_JAR) {
        return "-Dwordmill." + option + (value == null ? "" : "=" + value);
      }
      String name = option.equals("tokenizer") ? "-t" : "--" + option;
      return value == null || value instanceof Boolean ? name : name + " " + value;
    }
  }

  private final List<Object> parts;

  private Message(List<Object> parts) {
    this.parts = parts;
  }

  /** Joins strings, {@link Hint}s and other messages into one line. */
  public static Message of(Object... parts) {
    return new Message(List.of(parts));
  }

  /** The message of any exception. */
  public static Message from(Throwable failure) {
    return failure instanceof Source source
        ? source.message()
        : of(String.valueOf(failure.getMessage()));
  }

  public static Hint option(String name) {
    return new Hint(name, null);
  }

  public static Hint option(String name, Object value) {
    return new Hint(name, value);
  }

  public String spell(Style style) {
    StringBuilder line = new StringBuilder();
    for (Object part : parts) {
      if (part instanceof Hint hint) {
        line.append(hint.spell(style));
      } else {
        line.append(part instanceof Message inner ? inner.spell(style) : part);
      }
    }
    return line.toString();
  }

  @Override
  public String toString() {
    return spell(Style.COMMAND_LINE);
  }
}
