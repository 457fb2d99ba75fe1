package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.Scope;
import io.airlift.compress.zstd.ZstdCodec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files under {@code lake} were written by other programs; {@code make.py} says how. */
class ContainersTest {
  private static final Path LAKE = Path.of("src/test/resources/lake");
  private static final InputOptions TEXT = InputOptions.DEFAULT.withField("text");

  @TempDir Path folder;

  static Stream<Path> lake() throws IOException {
    try (Stream<Path> files = Files.list(LAKE)) {
      return files.filter(file -> !file.toString().endsWith(".py")).sorted().toList().stream();
    }
  }

  private static String text(int row) {
    return row % 50 == 7 ? "" : "w%s 東京\n\"é%s\"".formatted(row, row % 9);
  }

  private static List<String> words(IntFunction<String> row) {
    return Inputs.words(IntStream.range(0, 300).mapToObj(row).collect(joining("\n")));
  }

  private static Inputs.Read read(Path file, InputOptions options, long splitSize)
      throws IOException {
    return Inputs.read(file, options, splitSize, Scope.CHUNK);
  }

  @ParameterizedTest
  @MethodSource("lake")
  void aColumnCountsAsItsTextAtEverySplitSizeAndUnderAnyName(Path file) throws IOException {
    for (String name : List.of("part-0", "a:b.gzip")) {
      Path copy = Files.copy(file, folder.resolve(name));
      for (long splitSize : new long[] {0, 170, 1000}) {
        assertThat(read(copy, TEXT, splitSize))
            .isEqualTo(
                new Inputs.Read(
                    words(ContainersTest::text), Map.of(Damage.Kind.RECORDS_WITHOUT_FIELD, 6L)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("lake")
  void listsAndGroupsKeepToTheirRows(Path file) throws IOException {
    InputOptions nested = InputOptions.DEFAULT.withFields(List.of("meta.tags", "Replies.body"));
    IntFunction<String> tags =
        row -> "t0 t1 t2 ".substring(0, 3 * (row % 4)) + (row % 3 > 0 ? "r" + row % 5 : "");
    Map<String, IntFunction<String>> groups =
        Map.of(
            "id",
            row -> row + ":",
            "day",
            row -> "2026-01-0" + (1 + row % 2) + ":",
            "lang",
            row -> List.of("en:", "ja:", "").get(row % 3));
    for (String by : groups.keySet()) {
      assertThat(read(file, nested.withBy(by), 900).words())
          .isEqualTo(
              words(row -> tags.apply(row).replaceAll("\\S+", groups.get(by).apply(row) + "$0")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy.parquet", "zlib.orc", "deflate.avro"})
  void aMissingOrWrongFieldListsTheTextColumns(String name) {
    for (InputOptions options : List.of(InputOptions.DEFAULT, TEXT.withField("id"))) {
      assertThatThrownBy(() -> read(LAKE.resolve(name), options, 0))
          .hasMessageEndingWith("give --field one of: lang, text, meta.tags, replies.body");
    }
    assertThatThrownBy(() -> read(LAKE.resolve(name), TEXT.withField("txt"), 0))
        .hasMessageContainingAll("no field 'txt'", "lang, text");
    assertThatThrownBy(() -> read(LAKE.resolve(name), TEXT.withBy("meta.tags"), 0))
        .hasMessageContaining("several values");
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy.parquet", "zlib.orc", "deflate.avro", "NONE", "BLOCK"})
  void aFileThatIsCutShortGetsOneLine(String name) throws IOException {
    byte[] whole =
        Files.readAllBytes(
            name.contains(".")
                ? LAKE.resolve(name)
                : sequenceFile(folder, CompressionType.valueOf(name), new DefaultCodec()));
    InputOptions options = name.contains(".") ? TEXT : InputOptions.DEFAULT;
    // Records that are not compressed are 40 bytes or so, and a cut between two leaves a sound
    // file.
    for (int length :
        name.equals("NONE")
            ? new int[] {40, whole.length - 3}
            : new int[] {40, whole.length / 3, whole.length / 2, whole.length - 3}) {
      Path file = Inputs.write(folder.resolve("cut"), Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> read(file, options, 700))
          .hasMessageMatching(".*cut.*is cut short or damaged; .*--lenient");
      assertThat(read(file, options.withLenient(true), 700).damage())
          .containsEntry(Damage.Kind.DAMAGED_FILES, 1L);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy.parquet", "v2.parquet", "zstd.orc", "snappy.avro"})
  void noChangedByteEscapesAsAnotherException(String name) throws IOException {
    byte[] whole = Files.readAllBytes(LAKE.resolve(name));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
      byte[] changed = whole.clone();
      changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(8));
      try {
        read(Inputs.write(folder.resolve(name), changed), TEXT.withLenient(i % 2 == 0), 0);
      } catch (InputException e) {
        assertThat(e).hasMessageContaining(name);
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void lenientReadingLosesOnlyTheDamagedRowGroup() throws IOException {
    byte[] bytes = Files.readAllBytes(LAKE.resolve("none.parquet"));
    bytes[new String(bytes, ISO_8859_1).indexOf("w110 ")] = 'x';
    Inputs.Read read = read(Inputs.write(folder.resolve("a"), bytes), TEXT.withLenient(true), 0);
    assertThat(read.words()).isEqualTo(words(row -> row >= 110 && row < 220 ? "" : text(row)));
    assertThat(read.damage()).containsEntry(Damage.Kind.DAMAGED_FILES, 1L);
  }

  @Test
  void aFolderMayNameTheGroupAndAFileMayLackTheField() throws IOException {
    Files.copy(
        LAKE.resolve("zlib.orc"), Files.createDirectory(folder.resolve("at=a%2Fb")).resolve("0"));
    Inputs.write(
        Files.createDirectory(folder.resolve("at=c")).resolve("1.jsonl"), "{\"body\": \"x\"}");
    assertThat(read(folder, TEXT.withField("body").withBy("at"), 500))
        .isEqualTo(new Inputs.Read(List.of("c:x"), Map.of(Damage.Kind.FILES_WITHOUT_FIELD, 1L)));
    assertThat(read(folder, TEXT.withBy("at"), 500).words()).contains("a/b:w0");
  }

  static Path sequenceFile(Path folder, CompressionType type, CompressionCodec codec)
      throws IOException {
    Configuration conf = new Configuration();
    conf.setInt("io.seqfile.compress.blocksize", 1500);
    ReflectionUtils.setConf(codec, conf);
    Path file = folder.resolve("part-00000");
    try (SequenceFile.Writer out =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(Text.class),
            SequenceFile.Writer.compression(type, codec),
            SequenceFile.Writer.syncInterval(900))) {
      for (int row = 0; row < 300; row++) {
        out.append(new Text("k" + row % 7), new Text(text(row)));
      }
    }
    return file;
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, Default",
    "RECORD, Default",
    "BLOCK, Default",
    "BLOCK, Gzip",
    "RECORD, Gzip",
    "BLOCK, BZip2",
    "RECORD, BZip2",
    "RECORD, Deflate",
    "BLOCK, Snappy",
    "RECORD, Snappy",
    "BLOCK, Lz4",
    "RECORD, Lz4"
  })
  void aSequenceFileGivesItsValuesOrKeys(CompressionType type, String codec) throws Exception {
    Path file =
        sequenceFile(
            folder,
            type,
            (CompressionCodec)
                Class.forName("org.apache.hadoop.io.compress." + codec + "Codec")
                    .getConstructor()
                    .newInstance());
    for (long splitSize : new long[] {0, 37, 1000}) {
      assertThat(read(file, InputOptions.DEFAULT, splitSize))
          .isEqualTo(new Inputs.Read(words(ContainersTest::text), Map.of()));
    }
    assertThat(read(file, TEXT.withField("key"), 500).words())
        .isEqualTo(words(row -> "k" + row % 7));
    assertThat(read(file, InputOptions.DEFAULT.withBy("key"), 500).words()).contains("k1:w8");
  }

  @ParameterizedTest
  @EnumSource
  void joinedSequenceFilesAreRefused(CompressionType type) throws IOException {
    Path file = sequenceFile(folder, type, new DefaultCodec());
    Path joined = Files.copy(file, folder.resolve("joined"));
    Files.write(joined, Files.readAllBytes(file), StandardOpenOption.APPEND);
    assertThatThrownBy(() -> read(joined, InputOptions.DEFAULT, 0))
        .hasMessageContaining("have been joined");
    assertThatThrownBy(() -> read(joined, InputOptions.DEFAULT, 700))
        .isInstanceOf(InputException.class);
  }

  @Test
  void anyOfHadoopsNumbersCanNameAGroup() throws IOException {
    for (Writable key :
        List.of(new IntWritable(-300), new VLongWritable(-300), new DoubleWritable(0.5))) {
      Path file = folder.resolve("part-0");
      try (SequenceFile.Writer out =
          SequenceFile.createWriter(
              new Configuration(),
              SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
              SequenceFile.Writer.keyClass(key.getClass()),
              SequenceFile.Writer.valueClass(Text.class))) {
        out.append(key, new Text("café"));
      }
      assertThat(read(file, InputOptions.DEFAULT.withBy("key").withEncoding(ISO_8859_1), 0).words())
          .containsExactly(key + ":café");
    }
  }

  /**
   * Hadoop writes zstd only with its native library, so its name is put on another writer's file.
   */
  @ParameterizedTest
  @EnumSource(names = {"RECORD", "BLOCK"})
  void zstdNeedsNoNativeLibrary(CompressionType type) throws IOException {
    Path file = sequenceFile(folder, type, new ZstdCodec());
    String from = ZstdCodec.class.getName();
    String to = "org.apache.hadoop.io.compress.ZStandardCodec";
    Files.writeString(
        file,
        Files.readString(file, ISO_8859_1)
            .replace((char) from.length() + from, (char) to.length() + to),
        ISO_8859_1);
    assertThat(read(file, InputOptions.DEFAULT, 1000).words())
        .isEqualTo(words(ContainersTest::text));
  }

  private static byte[] warc(String type, String text) {
    return "WARC/1.0\r\nWARC-Type: %s\r\nWARC-Identified-Content-Language: eng\r\nContent-Length: %s\r\n\r\n%s\r\n\r\n"
        .formatted(type, text.getBytes(UTF_8).length, text)
        .getBytes(UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".gz"})
  void aWetFileGivesOnlyItsConversions(String suffix) throws IOException {
    Path file =
        Inputs.write(
            folder.resolve("crawl" + suffix), Inputs.pack(suffix, warc("warcinfo", "isPartOf: x")));
    for (String text : List.of("elm\nWARC/1.0", "東京")) {
      Files.write(file, Inputs.pack(suffix, warc("conversion", text)), StandardOpenOption.APPEND);
    }
    assertThat(read(file, InputOptions.DEFAULT, 50).words())
        .containsExactly("WARC/1.0", "elm", "東京");
    assertThat(
            read(file, InputOptions.DEFAULT.withBy("WARC-Identified-Content-Language"), 0).words())
        .contains("eng:elm");
    byte[] last = warc("conversion", "one two three");
    Files.write(
        file, Inputs.pack(suffix, Arrays.copyOf(last, last.length - 9)), StandardOpenOption.APPEND);
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 0))
        .hasMessageContaining("record 4: the WET file is cut short");
    Inputs.write(file, Inputs.pack(suffix, warc("response", "HTTP/1.1 200 OK\r\n\r\n<p>")));
    assertThatThrownBy(() -> read(file, Inputs.LENIENT, 0))
        .hasMessageContaining("is a raw WARC file");
  }

  @Test
  void aKindOfRecordThatIsUnknownIsSkipped() throws IOException {
    Path file = Inputs.write(folder.resolve("a.wet"), warc("x-index", "z"));
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 0))
        .hasMessageContaining("no conversion records");
    for (String kind : List.of("conversion", "x-index", "Conversion")) {
      Files.write(file, warc(kind, "café"), StandardOpenOption.APPEND);
    }
    assertThat(read(file, InputOptions.DEFAULT.withEncoding(ISO_8859_1), 0).words())
        .containsExactly("café", "café");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"PAR1 receptors", "ORCHIDS grow", "SEQUELS fail", "PARENTS know", "WARC/1.0 is"})
  void textThatStartsWithASignaturesLettersIsText(String text) throws IOException {
    assertThat(read(Inputs.write(folder.resolve("a"), text), InputOptions.DEFAULT, 0).words())
        .isEqualTo(Inputs.words(text));
  }
}
