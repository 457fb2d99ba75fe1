package dev.wordmill.input.internal.group;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;

/** The names of groups. A name is printed as one column of a line. */
public final class Groups {
  private static final char FIRST_PICTURE = '\u2400';

  private Groups() {}

  /** The group that a value names, without the white space around it. */
  public static String name(String value) {
    return printable(value.strip());
  }

  /** Replaces each control character by its Unicode control picture, such as U+2409 for a tab. */
  private static String printable(String text) {
    String name = text;
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) < ' ') {
        name = name.replace(name.charAt(i), (char) (FIRST_PICTURE + name.charAt(i)));
      }
    }
    return name;
  }

  /**
   * Whether a partition and a column name the same group. A folder may spell a number or a boolean
   * in another way than the column does, as in {@code month=01}.
   */
  public static boolean agree(String partition, String column) {
    if (Normalizer.normalize(partition, Normalizer.Form.NFC)
        .equals(Normalizer.normalize(column, Normalizer.Form.NFC))) {
      return true;
    }
    try {
      return new BigDecimal(partition).compareTo(new BigDecimal(column)) == 0;
    } catch (NumberFormatException notNumbers) {
      return partition.equalsIgnoreCase(column) && partition.matches("(?i)true|false");
    }
  }

  /** The columns of the partitions above a file. */
  public static List<String> partitionColumns(InputFile file) {
    return partitions(file).stream().map(Partition::column).toList();
  }

  private static List<Partition> partitions(InputFile file) {
    return Partition.in(URI.create(file.id().folder()).getPath());
  }

  /** The file, with the group that its path or the nearest partition above it gives it, if any. */
  public static InputFile assign(InputFile file, InputOptions options) {
    if (options.byFile()) {
      String here = Path.of("").toAbsolutePath() + "/";
      String name = file.name();
      return file.inGroup(printable(name.startsWith(here) ? name.substring(here.length()) : name));
    }
    if (options.by() != null && file.group() == null) {
      List<Partition> partitions = partitions(file);
      for (int i = partitions.size() - 1; i >= 0; i--) {
        if (partitions.get(i).column().strip().equalsIgnoreCase(options.by())) {
          return file.inGroup(name(partitions.get(i).value()));
        }
      }
    }
    return file;
  }
}
