package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.text.RecordEnds;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.SharedPasses;
import dev.wordmill.input.split.Splits;
import dev.wordmill.input.split.TextSplit;
import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Makes files, and reads them as the job's tasks would. */
final class Inputs {
  static final Configuration CONF = new Configuration(false);
  static final InputOptions LENIENT = InputOptions.DEFAULT.withLenient(true);

  record Read(List<String> words, Map<Damage.Kind, Long> damage) {}

  private Inputs() {}

  /** The sorted words of all the splits, each as {@code group:word} if it has a group. */
  static Read read(Path input, InputOptions options, long splitSize, Scope scope)
      throws IOException {
    List<String> words = new ArrayList<>();
    Map<Damage.Kind, Long> damage = new HashMap<>();
    InputFiles files = InputFiles.list(List.of(input.toString()), options, CONF);
    BlockReader.requireField(files, options, CONF);
    SharedPasses passes = new SharedPasses();
    for (TextSplit split : Splits.plan(files, options, splitSize, Splits.Tasks.local(3), CONF)) {
      try (BlockReader reader = new BlockReader(split.ranges(), options, scope, passes, CONF)) {
        for (Block block = reader.next(); block != null; block = reader.next()) {
          int start = 0;
          RecordEnds ends = ((TextBlock) block).records();
          for (int i = 0; i < ends.size(); start = ends.end(i++)) {
            add(block, start, ends.end(i), ends.group(i), words);
          }
          add(block, start, block.end(), null, words);
        }
        Stream.of(Damage.Kind.values())
            .forEach(kind -> damage.merge(kind, reader.damage().count(kind), Long::sum));
      }
    }
    Collections.sort(words);
    damage.values().removeIf(count -> count == 0);
    return new Read(words, damage);
  }

  /** All the text that a whole file gives. */
  static String text(Path file, InputOptions options) throws IOException {
    StringBuilder text = new StringBuilder();
    try (BlockReader reader =
        BlockReader.of(
            InputFiles.list(List.of(file.toString()), CONF), options, Scope.LINE, CONF)) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        text.append(new String(block.bytes(), 0, block.end(), UTF_8));
      }
    }
    return text.toString();
  }

  /**
   * The values that a tokenizer of whole records gets, in order, each after its group and a colon.
   */
  static List<String> values(Path file, InputOptions options) throws IOException {
    List<String> values = new ArrayList<>();
    try (BlockReader reader =
        BlockReader.of(
            InputFiles.list(List.of(file.toString()), CONF), options, Scope.RECORD, CONF)) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        block.forEachPart(
            Scope.RECORD,
            options.isGrouped(),
            (group, text, start, end) ->
                values.add(group + ":" + new String(text, start, end - start, UTF_8)));
      }
    }
    return values;
  }

  private static void add(Block block, int start, int end, String own, List<String> words) {
    String group = own == null ? ((TextBlock) block).group() : own;
    words(new String(block.bytes(), start, end - start, UTF_8))
        .forEach(word -> words.add(group == null ? word : group + ":" + word));
  }

  static List<String> words(String text) {
    return Collections.list(new StringTokenizer(text)).stream()
        .map(String::valueOf)
        .sorted()
        .toList();
  }

  /**
   * Writes a file anew, for tests that write thousands. Truncating one, as {@link Files#write}
   * does, makes ext4 flush it to the disk, and the next write or deletion waits for that.
   */
  static Path write(Path file, byte[] bytes) throws IOException {
    Files.deleteIfExists(file);
    return Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
  }

  static Path write(Path file, CharSequence text) throws IOException {
    return write(file, text.toString().getBytes(UTF_8));
  }

  static byte[] pack(String suffix, byte[] bytes) throws IOException {
    if (suffix.equals(".zst")) {
      return Zstd.compress(bytes);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (suffix) {
          case ".gz" -> new GZIPOutputStream(packed);
          case ".bz2" -> new BZip2CompressorOutputStream(packed, 1);
          case ".sz" -> new FramedSnappyCompressorOutputStream(packed);
          case ".lz4" -> new FramedLZ4CompressorOutputStream(packed);
          case ".snappy", ".deflate" ->
              new CompressionCodecFactory(CONF)
                  .getCodec(new org.apache.hadoop.fs.Path("a" + suffix))
                  .createOutputStream(packed);
          default -> packed;
        }) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
