package dev.wordmill.job.internal.handover;

import static java.util.Objects.requireNonNull;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.storage.Scratch;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;

/**
 * The archive that takes a job's settings, its word lists and its tokenizer's files to a cluster's
 * tasks, through the distributed cache.
 */
final class Shipment {
  /** Where YARN unpacks it, in each task's working folder. */
  private static final String FOLDER = "wordmill-shipment";

  private static final String SETTINGS = "settings";

  private Shipment() {}

  static void send(JobSettings settings, Tokenizers tokenizers, Scratch scratch, Configuration conf)
      throws IOException {
    WordRules words = settings.words();
    List<Path> files =
        tokenizers.files(words).stream()
            .map(file -> file.toAbsolutePath().normalize())
            .distinct()
            .toList();
    Path archive = scratch.path().resolve(FOLDER + ".zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Path file : files) {
        zip.putNextEntry(new ZipEntry(entry(file, files)));
        Files.copy(file, zip);
      }
      if (!files.isEmpty()) {
        words =
            words.withTokenizer(
                words.tokenizerName() + ":" + FOLDER + "/" + entry(files.get(0), files));
      }
      zip.putNextEntry(new ZipEntry(SETTINGS));
      zip.write(JobOptions.encode(settings.withWords(words)).getBytes(StandardCharsets.UTF_8));
    }
    JobProperty.ARCHIVES.add(conf, URI.create(archive.toUri() + "#" + FOLDER));
  }

  /** The files keep their places below the nearest folder that holds them all. */
  private static String entry(Path file, List<Path> all) {
    Path top = requireNonNull(file.getParent());
    for (Path other : all) {
      while (!other.startsWith(top)) {
        top = requireNonNull(top.getParent());
      }
    }
    return "files/" + top.relativize(file);
  }

  /** The settings, as a task has them. */
  static JobSettings receive() throws IOException {
    return JobOptions.decode(Files.readString(Path.of(FOLDER, SETTINGS)));
  }
}
