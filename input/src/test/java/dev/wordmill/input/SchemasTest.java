package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Names, types and nesting of columns. {@code make.py} wrote the files under {@code schemas}. */
class SchemasTest {
  private static final Path SCHEMAS = Path.of("src/test/resources/schemas");

  @TempDir Path folder;

  private static InputOptions fields(String names) {
    return InputOptions.DEFAULT.withFields(List.of(names.split(" ")));
  }

  private static Inputs.Read read(Path file, InputOptions options) throws IOException {
    return Inputs.read(file, options, 0, Scope.CHUNK);
  }

  /** The fields and the rows are in Avro's JSON, with apostrophes for quotes. */
  private Path avro(String fields, String... rows) throws IOException {
    Schema schema =
        new Schema.Parser()
            .setValidate(false)
            .parse(("{'type':'record','name':'row','fields':[" + fields + "]}").replace('\'', '"'));
    Path file = folder.resolve("a.avro");
    try (DataFileWriter<Object> out = new DataFileWriter<>(new GenericDatumWriter<>())) {
      out.create(schema, file.toFile());
      for (String row : rows) {
        out.append(
            new GenericDatumReader<>(schema)
                .read(null, DecoderFactory.get().jsonDecoder(schema, row.replace('\'', '"'))));
      }
    }
    return file;
  }

  private List<Path> chats() throws IOException {
    return List.of(
        SCHEMAS.resolve("chat.parquet"),
        SCHEMAS.resolve("chat.orc"),
        avro(
            """
            {'name':'id','type':'int'},
            {'name':'messages','type':{'type':'array','items':{'type':'record','name':'m','fields':[
              {'name':'role','type':['null','string']},
              {'name':'parts','type':{'type':'array','items':{'type':'record','name':'p','fields':[
                {'name':'kind','type':'string'},{'name':'text','type':'string'}]}}}]}}},
            {'name':'titles','type':{'type':'map','values':'string'}}
            """,
            """
            {'id':1,'titles':{'en':'elm','de':'Ulme'},'messages':[
              {'role':{'string':'user'},'parts':[{'kind':'say','text':'hi'},{'kind':'ask','text':'why'}]},
              {'role':{'string':'bot'},'parts':[]},
              {'role':null,'parts':[{'kind':'say','text':'anon'}]}]}
            """,
            "{'id':2,'titles':{},'messages':[]}",
            """
            {'id':4,'titles':{'en':'oak'},'messages':[
              {'role':{'string':'bot'},'parts':[{'kind':'say','text':'yo'}]}]}
            """));
  }

  @ParameterizedTest
  @CsvSource({
    "messages.parts.text, messages.role, user:hi user:why :anon bot:yo",
    "messages.parts.text, messages.parts.kind, say:hi ask:why say:anon say:yo",
    "messages.parts.text, id, 1:hi 1:why 1:anon 4:yo",
    "messages.role, messages.role, user:user bot:bot bot:bot",
    "titles.value, titles.key, en:elm de:Ulme en:oak",
    "titles.key titles.value, titles.key, en:en en:elm de:de de:Ulme en:en en:oak"
  })
  void theRecordIsTheDeepestElementAroundTheGroupAndTheFields(
      String fields, String by, String values) throws IOException {
    for (Path file : chats()) {
      assertThat(Inputs.values(file, fields(fields).withBy(by)))
          .as("%s", file)
          .containsExactlyInAnyOrder(values.split(" "));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "titles.value, messages.role",
    "messages.role, messages.parts.kind",
    "messages.parts.text titles.value, messages.role"
  })
  void aRecordWithSeveralGroupsIsRefused(String fields, String by) throws IOException {
    for (Path file : chats()) {
      assertThatThrownBy(() -> read(file, fields(fields).withBy(by)))
          .hasMessageContaining("has several values");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"names.parquet", "names.orc"})
  void aNameThatTwoColumnsShareIsRefusedAndTheOthersAreRead(String name) throws IOException {
    Path file = SCHEMAS.resolve(name);
    for (String shared : List.of("text", "a.b", "WORD")) {
      for (InputOptions options : List.of(fields(shared), fields("x.y").withBy(shared))) {
        assertThatThrownBy(() -> read(file, options))
            .hasMessageContainingAll(name, "2 columns named '" + shared + "'");
      }
    }
    assertThat(read(file, fields("x.y a.c word")).words())
        .containsExactly("alone", "inner", "lower");
  }

  @Test
  void avroMayHaveADottedNameBesideANestedOneToo() throws IOException {
    Path file =
        avro(
            "{'name':'a.b','type':'string'},"
                + "{'name':'a','type':{'type':'record','name':'a','fields':[{'name':'b','type':'string'}]}}");
    assertThatThrownBy(() -> read(file, fields("a.b"))).hasMessageContaining("2 columns named");
  }

  private List<Path> types() throws IOException {
    return List.of(
        SCHEMAS.resolve("types.parquet"),
        SCHEMAS.resolve("types.orc"),
        avro(
            """
            {'name':'string','type':'string'},{'name':'bytes','type':'bytes'},
            {'name':'int','type':['null','int']},{'name':'number','type':'int'},
            {'name':'time','type':['null',{'type':'long','logicalType':'timestamp-millis'}]}
            """,
            "{'string':'café','bytes':'café','int':null,'time':null,'number':7}"));
  }

  @Test
  void aCharsetAppliesToBytesButNotToStrings() throws IOException {
    for (Path file : types()) {
      for (String by : List.of("string", "bytes")) {
        assertThat(read(file, fields("string bytes").withBy(by).withEncoding(ISO_8859_1)).words())
            .containsExactly("café:café", "café:café");
      }
      assertThatThrownBy(() -> read(file, fields("bytes"))).hasMessageContaining("--encoding");
    }
  }

  @Test
  void aColumnOfNullsMayHaveAnyType() throws IOException {
    for (Path file : types()) {
      assertThat(read(file, fields("int time")))
          .isEqualTo(new Inputs.Read(List.of(), Map.of(Damage.Kind.RECORDS_WITHOUT_FIELD, 1L)));
      assertThat(read(file, fields("string").withBy("time")).words()).containsExactly("café");
      assertThatThrownBy(() -> read(file, fields("number").withLenient(true)))
          .hasMessageContaining("'number' is not text");
    }
    assertThat(read(SCHEMAS.resolve("untyped.parquet"), fields("text")).damage())
        .isEqualTo(Map.of(Damage.Kind.RECORDS_WITHOUT_FIELD, 2L));
    for (String name : List.of("types.parquet", "types.orc")) {
      assertThat(read(SCHEMAS.resolve(name), fields("nan string")).words()).containsExactly("café");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"my-own", "date", "decimal"})
  void aLogicalTypeThatIsUnknownOrInvalidIsIgnored(String type) throws IOException {
    Path file =
        avro(
            """
            {'name':'doc','type':{'type':'bytes','logicalType':'%1$s'}},
            {'name':'g','type':{'type':'long','logicalType':'%1$s'}}
            """
                .formatted(type),
            "{'doc':'elm','g':5}");
    assertThat(read(file, fields("doc").withBy("g")).words()).containsExactly("5:elm");
  }

  @Test
  void aKnownLogicalTypeIsNotTakenForText() throws IOException {
    Path file =
        avro(
            "{'name':'d','type':{'type':'bytes','logicalType':'decimal','precision':4}}",
            "{'d':'a'}");
    assertThatThrownBy(() -> read(file, fields("d"))).hasMessageContaining("'d' is not text");
  }

  @Test
  void aStringThatIsNotUtf8IsAFaultThatNoCharsetMends() throws IOException {
    Path file = avro("{'name':'t','type':'string'}", "{'t':'cafX'}");
    Files.writeString(file, Files.readString(file, ISO_8859_1).replace("cafX", "café"), ISO_8859_1);
    assertThatThrownBy(() -> read(file, fields("t").withEncoding(ISO_8859_1)))
        .hasMessageContaining("not valid UTF-8")
        .hasMessageNotContaining("--encoding");
    assertThat(read(file, fields("t").withLenient(true)))
        .isEqualTo(new Inputs.Read(List.of("caf\uFFFD"), Map.of(Damage.Kind.BAD_BYTES, 1L)));
  }

  @Test
  void anUnknownCodecIsNamed() throws IOException {
    String deflated = Files.readString(Path.of("src/test/resources/lake/deflate.avro"), ISO_8859_1);
    Path file =
        Files.writeString(folder.resolve("a"), deflated.replace("\16deflate", "\6lz4"), ISO_8859_1);
    assertThatThrownBy(() -> read(file, fields("text"))).hasMessageContaining("with 'lz4'");
  }
}
