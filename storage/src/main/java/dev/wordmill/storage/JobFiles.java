package dev.wordmill.storage;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Tells a Hadoop job's own output files from those that someone has added to its folder. */
public final class JobFiles {
  /** The marker file of a whole output. */
  static final String SUCCESS = "_SUCCESS";

  private static final Pattern FIRST_PART =
      Pattern.compile(
          "(part-(?:[mr]-)?)00000(|\\.(?:gz|bz2|zst|snappy|lz4|deflate|lzo(?:_deflate)?))");

  private JobFiles() {}

  /** The files of an output folder that hold counts. */
  public static List<Path> parts(FileSystem fs, Path folder) throws IOException {
    return Stream.of(fs.listStatus(folder))
        .filter(FileStatus::isFile)
        .map(FileStatus::getPath)
        .filter(file -> !isMarker(file) && !file.getName().startsWith("."))
        .toList();
  }

  /** What a part is compressed with, or null. */
  public static @Nullable CompressionCodec codec(Path part, Configuration conf) {
    return part.getName().contains(".") ? new CompressionCodecFactory(conf).getCodec(part) : null;
  }

  /** Whether it is a marker file, such as {@link #SUCCESS}. */
  static boolean isMarker(Path file) {
    return file.getName().startsWith("_");
  }

  /**
   * The names in a folder that are not a finished job's. A job writes {@code _SUCCESS}, parts that
   * are numbered from 0 and named alike, and perhaps a checksum of each.
   */
  static SortedSet<String> foreignFiles(Set<String> names) {
    SortedSet<String> foreignFiles = new TreeSet<>(names);
    Matcher first =
        foreignFiles.stream()
            .map(FIRST_PART::matcher)
            .filter(Matcher::matches)
            .findFirst()
            .orElse(null);
    if (first != null && names.contains(SUCCESS)) {
      Stream<String> parts =
          Stream.iterate(0, number -> number + 1)
              .map(n -> String.format(Locale.ROOT, "%s%05d%s", first.group(1), n, first.group(2)))
              .takeWhile(names::contains);
      for (String own : Stream.concat(Stream.of(SUCCESS), parts).toList()) {
        foreignFiles.remove(own);
        foreignFiles.remove("." + own + ".crc");
      }
    }
    return foreignFiles;
  }
}
