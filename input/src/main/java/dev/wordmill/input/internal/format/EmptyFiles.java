package dev.wordmill.input.internal.format;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.DamageNotes;
import java.util.List;

/**
 * Finds the files of no bytes whose extension calls for a signature, as a failed download or write
 * leaves them. No task opens an empty file, so they are looked for before the job. Hive's empty
 * buckets have no extension, and are not among them.
 */
public final class EmptyFiles {
  private EmptyFiles() {}

  /** Fails at the first of them, unless the reading is lenient. */
  public static void refuse(InputFiles input, InputOptions options) throws InputException {
    DamageLog damage = new DamageLog(options.lenient());
    for (InputFile file : find(input)) {
      damage.report(
          Damage.Kind.EMPTY_FILES,
          file.name(),
          "it has no bytes, though even an empty file of its kind has some; fetch it again, delete it");
    }
  }

  /** What lenient reading says of them. */
  static List<String> notes(InputFiles input) {
    DamageLog damage = new DamageLog(true);
    find(input).forEach(file -> damage.remark(Damage.Kind.EMPTY_FILES, file::name));
    return DamageNotes.of(List.of(damage));
  }

  private static List<InputFile> find(InputFiles input) {
    return input.files().stream()
        .filter(file -> file.length() == 0)
        .filter(
            file ->
                Compression.byName(file).hasSignature()
                    || !Formats.of(file, InputOptions.DEFAULT, "").equals(Formats.PLAIN))
        .toList();
  }
}
