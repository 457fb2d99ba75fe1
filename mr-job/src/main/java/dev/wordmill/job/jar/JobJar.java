package dev.wordmill.job.jar;

import static java.util.stream.Collectors.joining;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.JobSettings;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.registry.Library;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Makes a copy of the job jar without the libraries that a job has no use for, as it goes to every
 * node.
 */
public final class JobJar {
  /** The jar for "hadoop jar" holds only this one, and that command unpacks it. */
  private static final String INNER = "wordmill-shaded.jar";

  private static final String DICTIONARY = "\\.(dat|mem)$";

  private JobJar() {}

  /** The entries of a library, as they are named after shading. */
  private static String entries(Library library) {
    String shaded = "dev/wordmill/shaded/";
    return switch (library) {
      case ICU -> shaded + "icu/.*";
      case MODELS -> "dev/wordmill/tokenizers/.*\\.bin";
      case JIEBA -> "dict.txt";
      case LUCENE -> shaded + "(lucene/(?!.*" + DICTIONARY + ")|tartarus/|yaml/).*";
      case KUROMOJI -> shaded + "lucene/analysis/ja/.*" + DICTIONARY;
      case NORI -> shaded + "lucene/analysis/ko/.*" + DICTIONARY;
      case SMARTCN -> shaded + "lucene/analysis/cn/.*" + DICTIONARY;
      case JTOKKIT -> shaded + "knuddels/.*";
      case JACKSON -> shaded + "jackson/.*";
      case PARQUET -> shaded + "(parquet(libs)?|brotli)/.*";
      case ORC -> shaded + "(orc|hive\\w*|protobuf|threeten)/.*";
      case AVRO -> shaded + "(avro|tukaani)/.*";
      case DELTA -> shaded + "delta/.*";
    };
  }

  /** The copy for a job, in a folder; or the jar itself if it is not Wordmill's. */
  public static Path forJob(
      JobSettings settings,
      Tokenizers tokenizers,
      InputFiles input,
      Configuration conf,
      Path jar,
      Path folder)
      throws IOException {
    Set<Library> needed = new HashSet<>(Storage.libraries(input, settings.input(), conf));
    needed.addAll(Library.of(tokenizers.get(settings.words().tokenizer()), settings.words()));
    if (settings.input().by() != null) {
      needed.add(Library.ICU); // It normalizes the groups.
    }
    return with(needed, jar, folder);
  }

  /** The bytes that a cluster is sent of this jar for a job. */
  public static long bytesFor(
      JobSettings settings,
      Tokenizers tokenizers,
      InputFiles input,
      Configuration conf,
      Path jar,
      Path folder)
      throws IOException {
    return Files.size(forJob(settings, tokenizers, input, conf, jar, folder));
  }

  public static Path with(Set<Library> needed, Path jar, Path folder) throws IOException {
    Path whole = unpacked(jar, folder);
    if (whole == null) {
      return jar;
    }
    // Both of the formats that have geometries share a library for them.
    boolean geometries = needed.contains(Library.PARQUET) || needed.contains(Library.ORC);
    Predicate<String> unneeded =
        Pattern.compile(
                Stream.of(Library.values())
                    .filter(library -> !needed.contains(library))
                    .map(JobJar::entries)
                    .collect(
                        joining("|", geometries ? "" : "dev/wordmill/shaded/locationtech/.*|", "")))
            .asMatchPredicate();
    Path slim = folder.resolve("job.jar");
    try (ZipFile in = ZipFile.builder().setPath(whole).setIgnoreLocalFileHeader(true).get();
        ZipArchiveOutputStream out =
            new ZipArchiveOutputStream(new BufferedOutputStream(Files.newOutputStream(slim)))) {
      in.copyRawEntries(out, entry -> !entry.isDirectory() && !unneeded.test(entry.getName()));
    }
    return slim;
  }

  private static @Nullable Path unpacked(Path jar, Path folder) throws IOException {
    if (jar.endsWith(INNER)) {
      return jar;
    }
    try (JarFile outer = new JarFile(jar.toFile())) {
      JarEntry inner = outer.getJarEntry("lib/" + INNER);
      if (inner == null || outer.stream().filter(entry -> !entry.isDirectory()).count() > 2) {
        return null;
      }
      Files.copy(outer.getInputStream(inner), folder.resolve(INNER));
      return folder.resolve(INNER);
    }
  }
}
