package dev.wordmill.input.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.Formats;
import dev.wordmill.input.internal.range.Layout;
import dev.wordmill.input.internal.range.RangeSource;
import dev.wordmill.input.split.Splits;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * What a file's name and first bytes say of it.
 *
 * @param isSplittable whether several readers can each take a part
 * @param hasOwnParts whether it splits only between its format's parts, which may be very large
 * @param verbatim whether the stored bytes are the very text that is counted
 */
public record Storage(boolean isSplittable, boolean hasOwnParts, boolean verbatim) {
  private static final int MOST_OPENED = 32;

  public static Storage of(InputFile file, InputOptions options, Configuration conf)
      throws IOException {
    try (RangeSource source = RangeSource.toInspect(file, options, conf)) {
      Layout layout = source.layout();
      return new Storage(
          Splits.isSplittable(file, options) && layout.isSplittable(),
          layout.format().splitting() == Format.Splitting.AT_PARTS,
          layout.compression() == Compression.NONE
              && layout.charset().equals(UTF_8)
              && layout.format().equals(Formats.PLAIN));
    }
  }

  /**
   * The libraries that these files need, by all their names and by the first bytes of some: those
   * that are named unlike the rest, and a few from all over.
   */
  public static Set<Library> libraries(InputFiles input, InputOptions options, Configuration conf)
      throws IOException {
    // A file with a field may turn out to be JSON by its text.
    Set<Library> needed =
        new HashSet<>(options.fields().isEmpty() ? Set.of() : Set.of(Library.JACKSON));
    Set<String> extensions = new HashSet<>();
    List<InputFile> files = input.files();
    for (int i = 0; i < files.size(); i++) {
      InputFile file = files.get(i);
      needed.addAll(Layout.byName(file, options).format().libraries());
      boolean unlike =
          extensions.size() < MOST_OPENED && extensions.add(Compression.innerExtension(file));
      if (unlike || i % (1 + files.size() / MOST_OPENED) == 0) {
        try (RangeSource source = RangeSource.toInspect(file, options, conf)) {
          needed.addAll(source.layout().format().libraries());
        }
      }
    }
    return needed;
  }

  /** What the user should know about how these files are read, a line each. */
  public static List<Message> notes(InputFiles input, InputOptions options) {
    return Formats.notes(input, options);
  }

  /** Whether it is plain text that is not compressed, and may be parted after any LF byte. */
  static boolean isPlainLines(InputFile file, InputOptions options, Configuration conf)
      throws IOException {
    try (RangeSource source = RangeSource.toInspect(file, options, conf)) {
      Layout layout = source.layout();
      return layout.isSplittable()
          && layout.compression() == Compression.NONE
          && layout.format().equals(Formats.PLAIN);
    }
  }
}
