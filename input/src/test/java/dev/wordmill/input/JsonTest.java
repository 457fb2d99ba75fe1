package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.kit.RandomText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private static final InputOptions T = InputOptions.DEFAULT.withField("t");

  @TempDir Path folder;

  /** In these files, a slash is a line end, and an apostrophe a quote. */
  private Inputs.Read read(String json, InputOptions options) throws IOException {
    Path file = Inputs.write(folder.resolve("a.json"), json.replace('/', '\n').replace('\'', '"'));
    return Inputs.read(file, options, json.length() < 1000 ? 7 : 0, Scope.CHUNK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n': NaN, 't': 'a'}/{'n': -Infinity, 't': 'b'}",
        "[/  {/    't': 'a'/  },/  {/    't': 'b'/  }/]/",
        "[/{'t': 'a'},/{'t': 'b'}/]",
        "[{'t':'a'},{'t':'b'}]",
        "{/ 't': 'a'/}/{/ 't': 'b'/}",
        "{'t': 'a'}{'t': 'b'}",
        "[{'t': 'a'}]/[{'t': 'b'}]",
        "\uFEFF{'t': 'a'}/\uFEFF\uFEFF{'t': 'b'}/\uFEFF",
        "\uFEFF[/{'t': 'a'}/]/\uFEFF[/{'t': 'b'}/]",
        "{'T': 'x', 'u': {'t': 'x'}, 't': 'a'}/{'t': 'b', 'T': 'x'}",
        "{'t': null, 't': 'a'}/{'t': [['b']]}"
      })
  void everyLayoutGivesTheSameWords(String json) throws IOException {
    assertThat(read(json, T)).isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'t': 'x', 'u':/{'t': 'a'}/{'t': 'b'}",
        "{'t': 'a'}/{'t': 'x/{'t': 'b'}",
        "{'t': 'a'}/12/{'t': 'b'}",
        "[/{'t': 'a'},/{'t': 'x', oops},/{'t': 'b'}/]",
        "[/{'t': 'a'},/{'t': 'x',/{'t': 'b'}/]",
        "[/ {/  't': 'a'/ },/ {/  't': 'x' 'u': [/  {'t': 'y'}]/ },/ {/  't': 'b'/ }/]",
        "[/{'t': 'a'},/{'t': 'b'},/{'t': 'x",
        "[/{'t': 'a'},/{'t': 'b'}"
      })
  void aBadRecordCostsNoOther(String json) throws IOException {
    assertThatThrownBy(() -> read(json, T)).hasMessageContainingAll("a.json, byte ", "--lenient");
    assertThat(read(json, T.withLenient(true)))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.BAD_RECORDS, 1L)));
  }

  @Test
  void theRestOfAnArrayOnOneLineIsSaidToBeLost() throws IOException {
    assertThat(read("[{'t':'a'},{oops},{'t':'b'}]", T.withLenient(true)))
        .isEqualTo(new Inputs.Read(List.of("a"), Map.of(Damage.Kind.DAMAGED_FILES, 1L)));
  }

  @Test
  void whatIsNotCountedIsCounted() throws IOException {
    Inputs.write(folder.resolve("b.jsonl"), "{\"T\": \"x\"}\n{\"T\": \"y\"}");
    read("{'u': 1}/{'t': NaN}/{'t': {'u': 'x'}}/{'t': 12}/{'t': null}/{'t': 'a'}", T);
    assertThat(Inputs.read(folder, T, 7, Scope.CHUNK))
        .isEqualTo(
            new Inputs.Read(
                List.of("12", "a"),
                Map.of(
                    Damage.Kind.RECORDS_WITHOUT_FIELD,
                    4L,
                    Damage.Kind.FILES_WITHOUT_FIELD,
                    1L,
                    Damage.Kind.NOT_TEXT,
                    2L,
                    Damage.Kind.SCALARS,
                    1L)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'d.t': 'a', 'd': {'t': 'b'}}",
        "{'d': [{'t': 'a'}], 'd.t': ['b']}",
        "{'d': {'t': 'a', 't': 'b'}}",
        "{'d': [{'t': 'a', 'u': {}, 't': 'b'}]}",
        "{'d': {'t': 'a'}, 'd': {'t': 'b'}}"
      })
  void aFieldThatARecordHasTwiceIsAFault(String json) throws IOException {
    assertThatThrownBy(() -> read(json, T.withField("d.t")))
        .hasMessageContaining("byte 0: the record has two fields named 'd.t'");
    assertThat(read(json, T.withField("d.t").withLenient(true)))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.REPEATED_FIELDS, 1L)));
  }

  @Test
  void aStrayCharacterIsNamed() {
    assertThatThrownBy(() -> read("{'t': 'a'}/# note", T)).hasMessageContaining("character '#'");
  }

  @Test
  void aGroupMayFollowALongText() throws IOException {
    String json = "{'t': 'a', 'g': 1}/{'t': '" + "word ".repeat(500_000) + "', 'g': 'x\\ty'}";
    assertThat(read(json, T.withBy("g")).words())
        .hasSize(500_001)
        .containsOnly("1:a", "x\u2409y:word");
  }

  @Test
  void oneObjectOfAnySizeIsStreamed() throws IOException {
    String item = "{'t':'" + "x".repeat(9999) + "'}";
    String json = "{'data':[" + (item + ",").repeat(4000) + item + "]}";
    assertThat(read(json, T.withField("data.t")).words()).hasSize(4001);
  }

  @Test
  void theObjectsThatHoldTheGroupAreTheRecords() throws IOException {
    assertThat(
            read("{'d':[{'t':'a','g':'x'},{'t':'b','g':'y'}]}", T.withField("d.t").withBy("d.g")))
        .isEqualTo(new Inputs.Read(List.of("x:a", "y:b"), Map.of()));
  }

  @Test
  void damageIsNotTakenForAWrongName() {
    assertThatThrownBy(() -> read("{'t':'a}/{'u':'b'}", T))
        .hasMessageContaining("not a whole JSON");
  }

  @Test
  void aFileThatLacksOneOfTheFieldsIsCounted() throws IOException {
    Inputs.write(folder.resolve("b.csv"), "t,U2\nb,lost");
    read("{'t': 'a', 'u': 'c'}", T);
    assertThat(Inputs.read(folder, T.withFields(List.of("t", "u")), 0, Scope.CHUNK).damage())
        .isEqualTo(Map.of(Damage.Kind.FILES_WITHOUT_FIELD, 1L));
  }

  @Test
  void nestingHasALimit() {
    assertThatThrownBy(() -> read("{'t': 'a', 'u': " + "[".repeat(100_000), T))
        .hasMessageContaining("1,000 deep");
  }

  @Test
  void aReaderComesBackOftenWhenTheFieldIsRare() throws IOException {
    Path file =
        Inputs.write(folder.resolve("a.jsonl"), "{\"u\": 1}\n".repeat(100_000) + "{\"t\": \"a\"}");
    try (BlockReader reader =
        BlockReader.of(
            InputFiles.list(List.of(file.toString()), Inputs.CONF), T, Scope.CHUNK, Inputs.CONF)) {
      assertThat(reader.next().end()).isZero();
      assertThat(reader.progress()).isStrictlyBetween(0f, 0.2f);
    }
  }

  @Property(seed = "1", tries = 300)
  void stringsAreWhatJacksonWrote(
      @ForAll long seed, @ForAll boolean ascii, @ForAll boolean indented) throws IOException {
    List<String> texts = new ArrayList<>(RandomText.lines(seed, 20));
    texts.add(String.join("\"\\\n\1😀", texts).repeat(seed % 10 == 0 ? 200 : 1));
    Path file = Files.createTempFile("records", ".json");
    try {
      try (JsonGenerator json =
          new JsonFactory()
              .createGenerator(Files.newBufferedWriter(file, StandardOpenOption.APPEND))) {
        json.setHighestNonEscapedChar(ascii ? 127 : 0);
        json.setPrettyPrinter(
            indented ? new DefaultPrettyPrinter("\n") : new MinimalPrettyPrinter("\n"));
        for (String text : texts) {
          json.writeStartObject();
          json.writeStringField("other", text);
          json.writeStringField("t", text);
          json.writeEndObject();
        }
      }
      assertThat(Inputs.text(file, T)).isEqualTo(String.join("\n", texts) + "\n");
    } finally {
      Files.delete(file);
    }
  }

  /** Long arrays of numbers make the reader come back, and so a block end, inside a record. */
  @Property(seed = "1", tries = 24)
  void wholeValuesAreThoseOfAPlainParse(
      @ForAll long seed, @ForAll boolean wrapped, @ForAll boolean grouped) throws IOException {
    Random random = new Random(seed);
    ObjectMapper json = new ObjectMapper();
    int longEvery = random.nextBoolean() ? 40 : Integer.MAX_VALUE;
    List<String> records = new ArrayList<>();
    for (int i = 0; i < 9000; i++) {
      Map<String, Object> record = new LinkedHashMap<>();
      record.put("t", random.ints(random.nextInt(3), 0, 9).mapToObj(n -> "é\n".repeat(n)).toList());
      record.put("vector", new int[i == 4095 || random.nextInt(longEvery) == 0 ? 1536 : 0]);
      record.put("u", "value " + i);
      record.put("g", "group" + random.nextInt(3));
      records.add(json.writeValueAsString(record));
    }
    List<String> expected = new ArrayList<>();
    for (String written : records) {
      JsonNode record = json.readTree(written);
      String group = grouped ? record.get("g").asText() + ":" : ":";
      record.get("t").forEach(value -> expected.add(group + value.asText()));
      expected.add(group + record.get("u").asText());
    }
    String in = wrapped ? "data." : "";
    InputOptions options = T.withFields(List.of(in + "t", in + "u"));
    Path file =
        Inputs.write(
            Files.createTempFile("records", ".json"),
            wrapped
                ? "{\"data\": [" + String.join(",", records) + "]}"
                : String.join("\n", records));
    try {
      assertThat(Inputs.values(file, grouped ? options.withBy(in + "g") : options))
          .isEqualTo(expected);
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'d': [/{'t': 'a'},/{'t': 'b'}/]}",
        "{'d': [{'t': 'a', 'n': NaN}/,{'t': 'b'}]}",
        "{'d': [{'t': 'a'},/{'t': 'b'}]}/",
        "{'d': {'t': ['a', 'b']}//}",
        "{'d':/{'t': 'a'}}/{'d':/{'t': 'b'}}"
      })
  void aDocumentMayBreakItsLinesAnywhere(String json) throws IOException {
    assertThat(read(json, T.withField("d.t")))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of()));
  }

  @Test
  void aDocumentIsKnownThoughItsHeadEndsInsideAValue() throws IOException {
    String json = "{'d': [/" + "{'t': 'a', 'u': true},/".repeat(500) + "{'t': 'a'}/]}";
    for (int shift = 0; shift < 23; shift++) {
      assertThat(read(" ".repeat(shift) + json, T.withField("d.t")).words()).hasSize(501);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
          {'d':[{'t':'a','m':{'g':'x'}},{'m':{'g':'y'},'t':'b'}]} = d.t = d.m.g
          {'d':[{'b':{'t':'a'},'m':{'g':'x'}},{'b':{'t':'b'},'m':{'g':'y'}}]} = d.b.t = d.m.g
          {'d':[{'b':[{'t':'a'}],'g':'x'},{'b':[{'t':'b'}],'g':'y'}]} = d.b.t = d.g
          {'d':[{'b':[{'t':'a','g':'x'}]},{'b':[{'t':'b','g':'y'}]}]} = d.b.t = d.b.g
          {'d':[{'m.t':'a','m.g':'x'},{'m':{'t':'b'},'m.g':'y'}]} = d.m.t = d.m.g
          {'m':{'t':'a'},'m.g':'x'}/{'m':{'t':'b','g':'y'}} = m.t = m.g
          {'t':'a','m':{'g':'x'}}/{'t':'b','m':{'g':'y'}} = t = m.g
          """)
  void theRecordIsTheDeepestObjectAroundTheGroupAndTheFields(String json, String field, String by)
      throws IOException {
    assertThat(read(json, T.withField(field).withBy(by)))
        .isEqualTo(new Inputs.Read(List.of("x:a", "y:b"), Map.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[INFO],t\n1,a",
        "{id},t\n1,a",
        "[1];t\n1;a",
        "[2026]\nid,t\n1,a",
        "[ {\"t\": \"a\"} ]",
        "{oops}\n{\"t\": \"a\"}",
        "[]\n[{\"t\": \"a\"}]"
      })
  void aFileWithNoExtensionIsJsonOnlyIfItReadsAsJson(String text) throws IOException {
    Path file = Inputs.write(folder.resolve("export"), text);
    assertThat(Inputs.text(file, T.withLenient(true))).isEqualTo("a\n");
  }
}
