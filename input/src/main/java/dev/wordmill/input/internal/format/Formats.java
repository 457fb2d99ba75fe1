package dev.wordmill.input.internal.format;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.format.container.ContainerFormat;
import dev.wordmill.input.internal.format.json.JsonFormat;
import dev.wordmill.input.internal.format.table.TableFormat;
import dev.wordmill.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The registry of formats. A file's format is decided by its signature, or else its extension, its
 * first text and the options, in that order.
 */
public final class Formats {
  public static final Format PLAIN = new PlainText();
  private static final Format TABLE = new TableFormat();

  /** These have a signature, so they are recognized whatever the options. */
  private static final List<Format> WITH_SIGNATURE = List.of(ContainerFormat.values());

  /** These are text, and are read as plain text unless a field is named. */
  private static final List<Format> TEXT = List.of(JsonFormat.LINES, JsonFormat.DOCUMENT, TABLE);

  private Formats() {}

  /** The format whose signature these bytes start with, a character for each; or null. */
  public static @Nullable Format bySignature(String head) {
    for (Format format : WITH_SIGNATURE) {
      if (format.startsLike(head)) {
        return format;
      }
    }
    return null;
  }

  /**
   * The format of a file with no signature. Its {@code head} is empty if only the name is known.
   */
  public static Format of(InputFile file, InputOptions options, String head) {
    List<Format> signed = byExtension(WITH_SIGNATURE, file);
    if (!signed.isEmpty() || options.fields().isEmpty()) {
      return signed.isEmpty() ? PLAIN : signed.get(0);
    }
    List<Format> named = byExtension(TEXT, file);
    for (Format format : named.isEmpty() && !describesTable(options) ? TEXT : named) {
      if (format.startsLike(head)) {
        return format;
      }
    }
    return named.isEmpty() ? TABLE : named.get(0);
  }

  /** Whether an option is given that only a table has a use for. */
  public static boolean describesTable(InputOptions options) {
    return options.separator() != null || options.quote() != null || options.headerRow() > 0;
  }

  private static List<Format> byExtension(List<Format> formats, InputFile file) {
    String extension = Compression.innerExtension(file);
    List<Format> named = new ArrayList<>();
    for (Format format : formats) {
      if (format.extensions().contains(extension)) {
        named.add(format);
      }
    }
    return named;
  }

  /** What the user should know about how these files are read, a line each. */
  public static List<Message> notes(InputFiles input, InputOptions options) {
    List<Message> notes = new ArrayList<>();
    input.notes().forEach(note -> notes.add(Message.of(note)));
    for (InputFile file : input.files()) {
      if (options.fields().isEmpty() && !byExtension(TEXT, file).isEmpty()) {
        notes.add(
            Message.of(
                file.name(),
                " was read as plain text; ",
                Message.option("field", "NAME"),
                " counts only one field"));
        break;
      }
    }
    EmptyFiles.notes(input).forEach(note -> notes.add(Message.of(note)));
    return notes;
  }
}
