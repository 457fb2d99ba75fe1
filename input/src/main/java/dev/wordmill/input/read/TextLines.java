package dev.wordmill.input.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.storage.Locations;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Reads a file line by line, in any form that the job reads: word lists and gold files. */
public final class TextLines {

  /** Receives lines, numbered from 1. */
  public interface LineSink {
    void accept(int number, String line) throws IOException;
  }

  private TextLines() {}

  /** Passes on each line of a file on this machine. */
  public static void forEach(Path file, InputOptions options, LineSink sink) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + " does not exist, or is not a file");
    }
    FileRange all =
        FileRange.whole(new InputFile(Locations.of(file.toRealPath()), Files.size(file)));
    int number = 0;
    boolean afterReturn = false;
    // Bad bytes are let through, to be reported with their line.
    InputOptions lenient = InputOptions.DEFAULT.withEncoding(options.encoding()).withLenient(true);
    try (BlockReader reader =
        new BlockReader(List.of(all), lenient, Scope.WHOLE_LINE, new Configuration(false))) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        String text = new String(block.bytes(), 0, block.end(), UTF_8);
        for (String line :
            text.substring(afterReturn && text.startsWith("\n") ? 1 : 0).lines().toList()) {
          number++;
          if (!options.lenient()
              && reader.damage().count(Damage.Kind.BAD_BYTES) > 0
              && line.contains("\uFFFD")) {
            throw new InputException(
                "%s, line %s: the bytes are not valid %s; save the file as UTF-8"
                    .formatted(file, number, options.encoding()));
          }
          sink.accept(number, line);
        }
        afterReturn = text.endsWith("\r");
      }
      for (Damage.Kind kind : Damage.Kind.values()) {
        if (!options.lenient() && kind.isFault() && reader.damage().count(kind) > 0) {
          throw new InputException(
              reader.damage().places(kind).get(0)
                  + ": the file is corrupt, or a line is over 16 MiB");
        }
      }
    }
  }
}
