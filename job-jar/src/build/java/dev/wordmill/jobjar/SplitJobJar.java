package dev.wordmill.jobjar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.job.jar.JobJar;
import dev.wordmill.tokenizers.registry.Library;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Makes {@code wordmill-job.jar} from the shaded jar: a core and a jar for each {@link Library},
 * all under {@code lib/}. {@code hadoop jar} unpacks a jar for every run, and these few files
 * unpack far faster than thousands of classes.
 */
public record SplitJobJar(ZipFile shaded, ZipOutputStream out, Instant time) {
  private static final String MANIFEST =
      """
      Manifest-Version: 1.0
      Main-Class: dev.wordmill.job.internal.jar.JobJarMain
      """;

  /** Takes the shaded jar, the time of every entry, and the job jar. */
  public static void main(String[] args) throws IOException {
    try (ZipFile shaded = ZipFile.builder().setPath(args[0]).get();
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(args[2])))) {
      new SplitJobJar(shaded, out, Instant.parse(args[1])).write();
    }
  }

  /** A pattern for a library's entries, as they are named after shading. */
  private static String entries(Library library) {
    String shaded = "dev/wordmill/shaded/";
    String dictionary = ".*\\.(dat|mem)$";
    return switch (library) {
      case ICU -> shaded + "icu/.*";
      case MODELS -> "dev/wordmill/tokenizers/.*\\.bin";
      case JIEBA -> "dict.txt";
      case LUCENE -> shaded + "(lucene/(?!" + dictionary + ")|tartarus/|yaml/).*";
      case KUROMOJI -> shaded + "lucene/analysis/ja/" + dictionary;
      case NORI -> shaded + "lucene/analysis/ko/" + dictionary;
      case SMARTCN -> shaded + "lucene/analysis/cn/" + dictionary;
      case JTOKKIT -> shaded + "knuddels/.*";
      case JACKSON -> shaded + "jackson/.*";
      // Parquet and ORC each get a copy of locationtech, their library for geometries.
      case PARQUET -> shaded + "(parquet(libs)?|brotli|locationtech)/.*";
      case ORC -> shaded + "(orc|hive\\w*|protobuf|threeten|locationtech)/.*";
      case AVRO -> shaded + "(avro|tukaani)/.*";
      case DELTA -> shaded + "delta/.*";
    };
  }

  private void write() throws IOException {
    store(JarFile.MANIFEST_NAME, MANIFEST.getBytes(UTF_8));
    Predicate<String> inCore = name -> true;
    for (Library library : Library.values()) {
      Predicate<String> inLibrary = Pattern.compile(entries(library)).asMatchPredicate();
      writePart(JobJar.partName(library), inLibrary);
      inCore = inCore.and(inLibrary.negate());
    }
    writePart(JobJar.CORE, inCore);
  }

  private void writePart(String name, Predicate<String> holds) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream part = new ZipArchiveOutputStream(bytes)) {
      shaded.copyRawEntries(part, entry -> !entry.isDirectory() && holds.test(entry.getName()));
    }
    store("lib/" + name, bytes.toByteArray());
  }

  /** Adds an entry without compression, since a part is compressed already. */
  private void store(String name, byte[] bytes) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(LocalDateTime.ofInstant(time, ZoneOffset.UTC));
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum.getValue());
    out.putNextEntry(entry);
    out.write(bytes);
  }
}
