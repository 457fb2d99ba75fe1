package dev.wordmill.datasets.generate;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.storage.OutputFolder;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Makes a recipe's text in segments that each have a seed of their own, on all cores. */
public final class Generator {
  private static final int SEGMENT = 1 << 20;

  private final Recipe recipe;
  private final TextModel model;

  /** For a language or a shape. */
  public Generator(Recipe recipe) {
    this.recipe = recipe;
    model =
        recipe.vocabulary() != null
            ? TextModel.shaped(recipe.vocabulary(), recipe.skew())
            : Languages.of(requireNonNull(recipe.lang(), "this recipe needs its sample"));
  }

  /** For text like a sample. */
  public Generator(Recipe recipe, Sample sample) {
    this.recipe = recipe;
    model = new ScaledSample(sample, recipe.bytes(), Tokenizers.load());
  }

  /** The text of one segment, which ends with a line feed. */
  public byte[] segment(long offset, int size) {
    SegmentBuffer text = new SegmentBuffer(size);
    model.fill(text, new SeededRandom(recipe.seed(), offset), offset);
    return text.finish();
  }

  /** Writes the files, and last the manifest, into a new or empty folder. A failure leaves none. */
  public Manifest write(String folderName, Configuration conf, DoubleConsumer progress)
      throws IOException {
    try (Scratch scratch = Scratch.create()) {
      OutputFolder folder =
          OutputFolder.claim(folderName, OutputFolder.Existing.EMPTY_FOLDER, conf);
      Workspace space = folder.prepare(scratch);
      MessageDigest digest = Fingerprint.digest();
      long offset = 0;
      for (int file = 0; file < recipe.files(); file++) {
        long end = offset + (recipe.bytes() - offset) / (recipe.files() - file);
        Path path = new Path(space.draft(), fileName(file));
        try (OutputStream out = new DigestOutputStream(space.create(path), digest)) {
          write(offset, end, out, progress);
        }
        offset = end;
      }
      String sha256 = Fingerprint.of(digest).sha256();
      Manifest manifest =
          new Manifest(Manifest.FORMAT_VERSION, Manifest.GENERATOR_VERSION, recipe, offset, sha256);
      try (OutputStream out = space.create(new Path(space.draft(), Manifest.FILE_NAME))) {
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(out, manifest);
      }
      folder.publish(space, scratch);
      return manifest;
    }
  }

  /** The name of a dataset's file, from 0. */
  public static String fileName(int file) {
    return String.format(Locale.ROOT, "text-%06d.txt", file);
  }

  private void write(long start, long end, OutputStream out, DoubleConsumer progress)
      throws IOException {
    int together = 4 * Runtime.getRuntime().availableProcessors();
    for (long at = start; at < end; at += (long) together * SEGMENT) {
      long first = at;
      List<byte[]> segments =
          LongStream.range(0, together)
              .parallel()
              .map(i -> first + i * SEGMENT)
              .filter(offset -> offset < end)
              .mapToObj(offset -> segment(offset, (int) Math.min(SEGMENT, end - offset)))
              .toList();
      for (byte[] segment : segments) {
        out.write(segment);
      }
      progress.accept((double) at / recipe.bytes());
    }
  }
}
