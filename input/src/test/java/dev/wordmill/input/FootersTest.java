package dev.wordmill.input;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.Scope;
import io.airlift.compress.lzo.LzoCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.EncryptionAlgorithm;
import org.apache.orc.InMemoryKeystore;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.parquet.crypto.ColumnEncryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the footers of Parquet and ORC say of the whole file: extent, codec and encryption. */
class FootersTest {
  private static final Path LAKE = Path.of("src/test/resources/lake");
  private static final InputOptions TEXT = InputOptions.DEFAULT.withField("text");
  private static final byte[] KEY = "sixteen bytes ok".getBytes(UTF_8);
  private static final MessageType TWO_COLUMNS =
      MessageTypeParser.parseMessageType(
          "message m { required binary secret (STRING); required binary text (STRING); }");

  @TempDir Path folder;

  private static List<String> words(Path file, InputOptions options) throws IOException {
    return Inputs.read(file, options, 0, Scope.CHUNK).words();
  }

  private void assertRefusedWhenJoined(byte[] first, byte[] second) throws IOException {
    Path file = Inputs.write(folder.resolve("joined"), first);
    Files.write(file, second, StandardOpenOption.APPEND);
    assertThatThrownBy(() -> words(file, TEXT)).hasMessageContaining("have been joined");
    assertThatThrownBy(() -> Inputs.read(file, TEXT, 900, Scope.CHUNK))
        .isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @MethodSource("dev.wordmill.input.ContainersTest#lake")
  void twoCopiesOfAFileAreRefused(Path file) throws IOException {
    assertRefusedWhenJoined(Files.readAllBytes(file), Files.readAllBytes(file));
  }

  @ParameterizedTest
  @CsvSource({"duckdb.parquet, gzip.parquet", "zlib.orc, lz4.orc", "xz.avro, snappy.avro"})
  void twoFilesAreRefusedInEitherOrder(String one, String other) throws IOException {
    byte[] first = Files.readAllBytes(LAKE.resolve(one));
    byte[] second = Files.readAllBytes(LAKE.resolve(other));
    assertRefusedWhenJoined(first, second);
    assertRefusedWhenJoined(second, first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy.parquet", "zlib.orc"})
  void aDownloadThatStartedAgainIsRefused(String name) throws IOException {
    byte[] whole = Files.readAllBytes(LAKE.resolve(name));
    assertRefusedWhenJoined(Arrays.copyOf(whole, whole.length / 2), whole);
  }

  /** A copy with so many more bytes before its footer, and a change to each column chunk there. */
  private Path rewritten(String name, int padding, Consumer<ColumnChunk> change)
      throws IOException {
    byte[] whole = Files.readAllBytes(LAKE.resolve(name));
    int size = ByteBuffer.wrap(whole).order(LITTLE_ENDIAN).getInt(whole.length - 8);
    int start = whole.length - 8 - size;
    FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(whole, start, size));
    footer.getRow_groups().forEach(group -> group.getColumns().forEach(change));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(Arrays.copyOf(Arrays.copyOf(whole, start), start + padding));
    Util.writeFileMetaData(footer, out);
    out.write(
        ByteBuffer.allocate(4).order(LITTLE_ENDIAN).putInt(out.size() - start - padding).array());
    out.write(whole, 0, 4);
    return Inputs.write(folder.resolve(name), out.toByteArray());
  }

  /** Old Bloom filters have no length in the footer, and a writer may add indexes of its own. */
  @ParameterizedTest
  @ValueSource(ints = {5, 3_000_000})
  void bytesThatTheFooterDoesNotNameNeitherRefuseAFileNorHideAJoint(int padding)
      throws IOException {
    Path file = rewritten("gzip.parquet", padding, chunk -> {});
    assertThat(words(file, TEXT)).isEqualTo(words(LAKE.resolve("gzip.parquet"), TEXT));
    assertRefusedWhenJoined(Files.readAllBytes(file), Files.readAllBytes(file));
  }

  @Test
  void lz4MayBeRawBlocksUnderItsOldName() throws IOException {
    Path file =
        rewritten("lz4.parquet", 0, chunk -> chunk.getMeta_data().setCodec(CompressionCodec.LZ4));
    assertThat(words(file, TEXT)).isEqualTo(words(LAKE.resolve("lz4.parquet"), TEXT));
  }

  @Test
  void aSummaryOfOtherFilesIsNotCalledDamaged() {
    assertThatThrownBy(() -> words(Path.of("src/test/resources/schemas/summary.parquet"), TEXT))
        .hasMessageContaining("a summary of other Parquet files");
  }

  private ExampleParquetWriter.Builder parquet() {
    return ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("a")))
        .withType(TWO_COLUMNS);
  }

  private Path write(ExampleParquetWriter.Builder file) throws IOException {
    try (ParquetWriter<Group> out = file.build()) {
      out.write(new SimpleGroup(TWO_COLUMNS).append("secret", "hush").append("text", "elm"));
    }
    return folder.resolve("a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LZ4", "LZO"})
  void pagesMayBeInHadoopsBlocks(CompressionCodecName codec) throws IOException {
    CodecFactory codecs =
        new CodecFactory(new Configuration(false), 1 << 10) {
          @Override
          protected org.apache.hadoop.io.compress.CompressionCodec getCodec(
              CompressionCodecName name) {
            return name == CompressionCodecName.LZO ? new LzoCodec() : super.getCodec(name);
          }
        };
    assertThat(words(write(parquet().withCodecFactory(codecs).withCompressionCodec(codec)), TEXT))
        .containsExactly("elm");
  }

  private void assertOnlyTheSecretIsRefused(Path file) throws IOException {
    assertThat(words(file, TEXT)).containsExactly("elm");
    for (InputOptions options : List.of(TEXT.withField("secret"), TEXT.withBy("secret"))) {
      assertThatThrownBy(() -> words(file, options.withLenient(true)))
          .hasMessageContaining("'secret' is encrypted");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEncryptedParquetColumnCostsNoOther(boolean ownKey) throws IOException {
    ColumnEncryptionProperties.Builder secret = ColumnEncryptionProperties.builder("secret");
    FileEncryptionProperties encryption =
        FileEncryptionProperties.builder(KEY)
            .withPlaintextFooter()
            .withEncryptedColumns(
                Map.of(ColumnPath.get("secret"), (ownKey ? secret.withKey(KEY) : secret).build()))
            .build();
    assertOnlyTheSecretIsRefused(write(parquet().withEncryption(encryption)));
  }

  private Path orc(String type, OrcFile.WriterOptions options, Consumer<VectorizedRowBatch> fill)
      throws IOException {
    TypeDescription schema = TypeDescription.fromString(type);
    Path file = folder.resolve("a");
    try (Writer out =
        OrcFile.createWriter(
            new org.apache.hadoop.fs.Path(file.toUri()), options.setSchema(schema))) {
      VectorizedRowBatch rows = schema.createRowBatch();
      fill.accept(rows);
      out.addRowBatch(rows);
    }
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"nullify", "sha256"})
  void anEncryptedOrcColumnsMasksAreNoWords(String mask) throws IOException {
    OrcFile.WriterOptions options =
        OrcFile.writerOptions(new Configuration())
            .setKeyProvider(
                new InMemoryKeystore().addKey("k", EncryptionAlgorithm.AES_CTR_128, KEY))
            .encrypt("k:secret")
            .masks(mask + ":secret");
    assertOnlyTheSecretIsRefused(
        orc(
            "struct<secret:string,text:string>",
            options,
            rows -> {
              ((BytesColumnVector) rows.cols[0]).fill("hush".getBytes(UTF_8));
              ((BytesColumnVector) rows.cols[1]).fill("elm".getBytes(UTF_8));
              rows.size = 1;
            }));
  }

  @Test
  void anOrcUnionGivesItsStrings() throws IOException {
    Path file =
        orc(
            "struct<text:uniontype<int,string>>",
            OrcFile.writerOptions(new Configuration()),
            rows -> {
              UnionColumnVector union = (UnionColumnVector) rows.cols[0];
              union.tags[1] = 1;
              ((BytesColumnVector) union.fields[1]).setRef(1, "elm".getBytes(UTF_8), 0, 3);
              rows.size = 3;
            });
    assertThat(words(file, TEXT)).containsExactly("elm");
  }
}
