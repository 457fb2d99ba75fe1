package dev.wordmill.input;

import static dev.wordmill.input.Inputs.pack;
import static dev.wordmill.input.Inputs.read;
import static dev.wordmill.input.Inputs.words;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.split.Splits;
import dev.wordmill.text.Utf8Check;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.kit.RandomText;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormsTest {
  @TempDir Path folder;

  @Provide
  Arbitrary<String> suffixes() {
    return Arbitraries.of(".txt", ".gz", ".bz2", ".zst");
  }

  @Provide
  Arbitrary<String> charsets() {
    return Arbitraries.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030");
  }

  @Property(seed = "1", tries = 300)
  void everyFormGivesTheCleanWordsAtEverySplitSize(
      @ForAll long seed,
      @ForAll("suffixes") String suffix,
      @ForAll("charsets") String name,
      @ForAll boolean bom,
      @ForAll Scope scope)
      throws IOException {
    Random random = new Random(seed);
    String text = RandomText.file(seed, 4, List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
    Charset charset = Charset.forName(name);
    boolean marked = bom && name.startsWith("UTF");
    byte[] bytes = ((marked ? "\uFEFF" : "") + text).getBytes(charset);
    int joint = random.nextInt(bytes.length);
    Path file = Files.createTempFile("form", random.nextBoolean() ? suffix : "");
    try {
      Inputs.write(file, pack(suffix, Arrays.copyOf(bytes, joint)));
      Files.write(
          file,
          pack(suffix, Arrays.copyOfRange(bytes, joint, bytes.length)),
          StandardOpenOption.APPEND);
      InputOptions options = InputOptions.DEFAULT.withEncoding(marked ? UTF_8 : charset);
      assertThat(
              read(file, options, random.nextInt(suffix.equals(".bz2") ? 300 : 40), scope).words())
          .isEqualTo(words(text));
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @CsvSource({
    ".txt, 0",
    ".gz, 0",
    ".zst, 0",
    ".bz2, 0",
    ".bz2, 30000",
    ".snappy, 0",
    ".sz, 0",
    ".deflate, 0"
  })
  void aLargeFileIsSharedExactly(String suffix, long splitSize) throws IOException {
    String text = RandomText.file(3, 8000, "\n");
    Path file = Inputs.write(folder.resolve("a" + suffix), pack(suffix, text.getBytes(UTF_8)));
    assertThat(read(file, InputOptions.DEFAULT, splitSize, Scope.LINE).words())
        .isEqualTo(words(text));
  }

  @ParameterizedTest
  @CsvSource({
    "ja-ginga-tetsudo, shift_jis",
    "ja-vimtutor, euc-jp",
    "ko-vimtutor, euc-kr",
    "ru-vimtutor, windows-1251",
    "zh-hans-vimtutor, gbk",
    "zh-hant-vimtutor, big5"
  })
  void aLegacyFileGivesTheWordsOfItsTwin(String name, String charset) throws IOException {
    InputOptions options = InputOptions.DEFAULT.withEncoding(InputOptions.charset(charset));
    assertThat(
            read(
                    SharedData.path("encodings/" + name + "." + charset + ".txt"),
                    options,
                    999,
                    Scope.CHUNK)
                .words())
        .isEqualTo(words(Files.readString(SharedData.path("encodings/" + name + ".utf-8.txt"))));
  }

  @Test
  void manySmallFilesArePackedIntoATaskForEachSlot() throws IOException {
    for (int i = 0; i < 500; i++) {
      Inputs.write(folder.resolve("f" + i), "word");
    }
    InputFiles files = InputFiles.list(List.of(folder.toString()), Inputs.CONF);
    assertThat(Splits.plan(files, InputOptions.DEFAULT, 0, Splits.Tasks.local(2), Inputs.CONF))
        .hasSize(2);
    assertThat(read(folder, InputOptions.DEFAULT, 0, Scope.CHUNK).words())
        .hasSize(500)
        .containsOnly("word");
  }

  @Property(seed = "1", tries = 20_000)
  void theFastCheckAgreesWithTheJdk(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] bytes =
        ("a".repeat(random.nextInt(70))
                + RandomText.line(random, 20)
                + "a".repeat(random.nextInt(70)))
            .getBytes(UTF_8);
    for (int changes = random.nextInt(3), at = random.nextInt(bytes.length);
        changes > 0;
        changes--) {
      bytes[at++ % bytes.length] = (byte) random.nextInt(256);
    }
    assertThat(Utf8Check.isValid(bytes, 0, bytes.length))
        .isEqualTo(Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8)));
  }

  @Test
  void lz4IsReadInHadoopsFramingToo() throws IOException {
    byte[] text = "one two one two one two three".getBytes(UTF_8);
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    try (OutputStream out = new BlockLZ4CompressorOutputStream(chunk)) {
      out.write(text);
    }
    Path file =
        Inputs.write(
            folder.resolve("a.lz4"),
            ByteBuffer.allocate(8 + chunk.size())
                .putInt(text.length)
                .putInt(chunk.size())
                .put(chunk.toByteArray())
                .array());
    assertThat(read(file, InputOptions.DEFAULT, 0, Scope.LINE).words())
        .isEqualTo(words(new String(text, UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 30_000, 100_000})
  void whereALongLineIsCutDependsOnThatLineAlone(int linesBefore) throws IOException {
    Path file =
        Inputs.write(
            folder.resolve("a"),
            "\n".repeat(linesBefore) + "abc ".repeat(BlockSplitter.PIECE / 4 + 15_000) + "\n");
    List<Integer> pieces = new ArrayList<>();
    try (BlockReader reader =
        BlockReader.of(
            InputFiles.list(List.of(file.toString()), Inputs.CONF),
            InputOptions.DEFAULT,
            Scope.LINE,
            Inputs.CONF)) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        new String(block.bytes(), 0, block.end(), UTF_8)
            .lines()
            .filter(line -> !line.isEmpty())
            .forEach(line -> pieces.add(line.length()));
      }
    }
    assertThat(pieces).containsExactly(BlockSplitter.PIECE + 4, 59_996);
  }

  @Test
  void aGlobOnAnotherFileSystemSkipsHiddenFoldersToo() throws IOException {
    for (String name : List.of("day", "_temporary")) {
      Inputs.write(Files.createDirectory(folder.resolve(name)).resolve("a.txt"), "w");
    }
    Configuration conf = new Configuration();
    conf.set("fs.viewfs.mounttable.test.link./data", folder.toUri().toString());
    assertThat(InputFiles.list(List.of("viewfs://test/data/*/*.txt"), conf).files())
        .map(InputFile::name)
        .containsExactly("viewfs://test/data/day/a.txt");
    assertThat(InputFiles.list(List.of("viewfs://test/data/{_temporary/a,day/a}.*"), conf).files())
        .hasSize(2);
  }
}
