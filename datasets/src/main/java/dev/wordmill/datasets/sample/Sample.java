package dev.wordmill.datasets.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.DamageNotes;
import dev.wordmill.input.read.Storage;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * A bounded amount of an input's text, in memory.
 *
 * @param blocks valid UTF-8, each ending with a line feed
 * @param unseen the share of the input that lies beyond the reach of the sample, in large files
 *     that cannot be split
 * @param notes what the user should know of the input and its damage, a line each
 */
public record Sample(List<byte[]> blocks, double unseen, List<String> notes) {
  private static final int WINDOWS = 64;

  /**
   * Reads all of a small input. Of a large one it reads windows that are spread evenly over the
   * files, and over the length of those that can be split at any line.
   */
  public static Sample take(InputFiles input, InputOptions options, long limit, Configuration conf)
      throws IOException {
    BlockReader.requireField(input, options, conf);
    List<byte[]> blocks = new ArrayList<>();
    List<FileRange> windows = new ArrayList<>();

    for (InputFile file : spread(input.files())) {
      Storage storage = Storage.of(file, options, conf);

      long size =
          storage.isSplittable() && !storage.hasOwnParts()
              ? Math.max(1 << 16, input.bytes() / WINDOWS)
              : file.length();
      for (long start = 0; start < file.length(); start += size) {
        windows.add(FileRange.of(file, start, Math.min(file.length(), start + size)));
      }
    }
    List<Damage> damage = new ArrayList<>();
    long room = limit;

    double unseen = 0;

    double left = windows.stream().mapToLong(FileRange::length).sum();
    for (FileRange window : windows) {
      long allowed = (long) Math.ceil(room * (window.length() / left));
      left -= (double) window.length();
      try (BlockReader reader = new BlockReader(List.of(window), options, Scope.LINE, conf)) {
        while (allowed > 0) {
          Block block = reader.next();
          if (block == null) {
            break;
          }
          if (block.end() == 0) {
            continue;
          }
          byte[] kept = head(block.bytes(), block.end(), allowed);
          blocks.add(kept);

          allowed -= kept.length;
          room -= kept.length;
        }

        if (allowed <= 0 && window.length() > Math.max(1 << 16, 2 * input.bytes() / WINDOWS)) {
          unseen += (1.0 - reader.progress()) * window.length() / input.bytes();
        }
        damage.add(reader.damage());
      }
    }
    List<String> notes = new ArrayList<>();
    Storage.notes(input, options).forEach(note -> notes.add(note.toString()));
    DamageNotes.of(damage).forEach(note -> notes.add("in the sample, " + note));
    return new Sample(blocks, unseen, notes);
  }

  /** The files that are not empty, or an evenly spaced subset if there are thousands. */
  private static List<InputFile> spread(List<InputFile> files) {
    int step = Math.max(1, files.size() / (64 * WINDOWS));
    return IntStream.iterate(0, i -> i < files.size(), i -> i + step)
        .mapToObj(files::get)
        .filter(file -> file.length() > 0)
        .toList();
  }

  /** The block up to its first white space past {@code bytes}, or its first line end near there. */
  private static byte[] head(byte[] block, int length, long bytes) {
    int end = (int) Math.min(length, bytes);
    end = Utf8.lineEnd(block, end, Math.min(length, end + 4096));
    while (end < length && !Scope.CHUNK.isBoundary(block[end])) {
      end++;
    }
    byte[] kept = Arrays.copyOf(block, block[end - 1] == '\n' ? end : end + 1);
    kept[kept.length - 1] = '\n';
    return kept;
  }

  /** About the first so many bytes of it. */
  public Sample head(long bytes) {
    List<byte[]> kept = new ArrayList<>();
    long room = bytes;
    for (int i = 0; i < blocks.size() && room > 0; i++) {
      kept.add(head(blocks.get(i), blocks.get(i).length, room));
      room -= kept.get(i).length;
    }
    return new Sample(kept, unseen, notes);
  }

  /** About so many bytes of it, from the start of each block. */
  public Sample thinned(long bytes) {
    if (bytes() <= bytes) {
      return this;
    }
    double share = (double) bytes / (double) bytes();
    List<byte[]> kept = new ArrayList<>();
    double room = 0;
    for (byte[] block : blocks) {
      room += share * block.length;
      if (room >= 1) {
        kept.add(head(block, block.length, (long) room));
        room -= kept.get(kept.size() - 1).length;
      }
    }
    return new Sample(kept, unseen, notes);
  }

  public long bytes() {
    return blocks.stream().mapToLong(block -> block.length).sum();
  }

  public void writeTo(OutputStream out) throws IOException {
    for (byte[] block : blocks) {
      out.write(block);
    }
  }

  /** The lines that are not blank. */
  public Stream<String> lines() {
    return blocks.stream()
        .flatMap(block -> new String(block, UTF_8).lines())
        .filter(line -> !line.isBlank());
  }

  public ScriptMix scripts() {
    ScriptMix mix = new ScriptMix();
    blocks.forEach(block -> mix.add(block, 0, block.length));
    return mix;
  }
}
