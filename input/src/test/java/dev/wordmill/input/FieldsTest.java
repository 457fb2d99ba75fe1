package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.text.RecordEnds;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
  @TempDir Path folder;

  private Inputs.Read read(String name, String text, String field, boolean lenient)
      throws IOException {
    return Inputs.read(
        Files.writeString(folder.resolve(name), text),
        InputOptions.DEFAULT.withField(field).withLenient(lenient),
        5,
        Scope.CHUNK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n1,\"a \"\"b\"\"\nc\"\n2,\n",
        "\uFEFFid;Text \r\n1;\"a \"\"b\"\"\"\r\n;\r\n\r\n2;c",
        "id,text\n1,a \"b\",\u3000\n2,c,,\n",
        "My export\n\nid,text\n1,a \"b\" c\n",
        "id\ttext\n1\t\"b\" a\n2\tc\n",
        "text\na\n\"\"\"b\"\" c\"\n",
        "{\"id\": 1, \"text\": \"a \\\"b\\\"\\n\\u0063\"}\n\n{\"id\": 2}\n{\"text\": null}"
      })
  void onlyTheFieldCounts(String text) throws IOException {
    assertThat(read("export", text, "text", false).words()).containsExactly("\"b\"", "a", "c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GB18030", "UTF-16LE"})
  void aColumnKeepsEveryCharacterAcrossReads(String charset) throws IOException {
    // The last bytes of Å and à are a line break and a space in Latin-1.
    String words = "Å à 東京… 😀";
    String table = "né,本文\n" + ("é,\"" + words + "\"\n7," + words + "\n").repeat(9000);
    Path file = Files.writeString(folder.resolve("a.csv"), table, Charset.forName(charset));
    InputOptions options =
        InputOptions.DEFAULT.withEncoding(Charset.forName(charset)).withField("本文");
    assertThat(Inputs.read(file, options, 0, Scope.CHUNK).words())
        .isEqualTo(Inputs.words((words + " ").repeat(18_000)));
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 65_533, 65_534, 65_535, 65_536, 200_000})
  void aBadByteInATableIsReportedAtItsOffset(int offset) throws IOException {
    String table = "t,u\na," + "x".repeat(offset - 6) + "\u00e4\u00b8\nb,c\n";
    Path file = Files.writeString(folder.resolve("a.csv"), table, ISO_8859_1);
    assertThatThrownBy(() -> Inputs.read(file, InputOptions.DEFAULT.withField("t"), 0, Scope.CHUNK))
        .hasMessageContaining("a.csv, byte " + offset + ": the bytes are not valid UTF-8");
    assertThat(
            Inputs.read(
                file, InputOptions.DEFAULT.withField("t").withLenient(true), 0, Scope.CHUNK))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.BAD_BYTES, 1L)));
  }

  @Test
  void nestedFieldsAndArraysAreFollowed() throws IOException {
    assertThat(
            read(
                    "a.jsonl",
                    "{\"r\": [{\"t\": \"a\"}, {\"t\": [\"b\"], \"u\": \"x\"}]}\n{\"r.t\": \"c\"}",
                    "r.t",
                    false)
                .words())
        .containsExactly("a", "b", "c");
  }

  @Test
  void aWrongNameListsTheFields() {
    assertThatThrownBy(() -> read("a.csv", "id,body\n1,text\n", "text", false))
        .hasMessageContaining("one of: id, body");
    assertThatThrownBy(() -> read("a.jsonl", "{\"id\": 1, \"u\": {\"n\": 2}}", "text", false))
        .hasMessageEndingWith("id, u.n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.csv|id,t/1,a/2,x,y/3,b|line 3",
        "a.csv|id,t/1,a/2,\"x\"y/3,b|line 3",
        "a.jsonl|{\"t\":\"a\"}/{\"t\":\"x\"/{\"t\":\"b\"}|byte 10"
      })
  void aBadRecordIsRefusedOrSkipped(String name, String lines, String place) throws IOException {
    String text = lines.replace('/', '\n');
    assertThatThrownBy(() -> read(name, text, "t", false)).hasMessageContaining(place);
    assertThat(read(name, text, "t", true))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.BAD_RECORDS, 1L)));
  }

  /** Each record's text, by the ends that the blocks give. */
  private List<String> records(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    InputFiles files = InputFiles.list(List.of(file.toString()), Inputs.CONF);
    List<String> records = new ArrayList<>();
    StringBuilder open = new StringBuilder();
    try (BlockReader reader =
        BlockReader.of(files, InputOptions.DEFAULT.withField("t"), Scope.CHUNK, Inputs.CONF)) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        int start = 0;
        RecordEnds ends = ((TextBlock) block).records();
        for (int i = 0; i < ends.size(); start = ends.end(i++)) {
          records.add(open + new String(block.bytes(), start, ends.end(i) - start, UTF_8));
          open.setLength(0);
        }
        open.append(new String(block.bytes(), start, block.end() - start, UTF_8));
      }
    }
    return records;
  }

  @Test
  void recordsKeepTheirEndsWhateverTheirLinesAndSize() throws IOException {
    String huge = "word ".repeat(600_000);
    assertThat(records("a.csv", "t\n\"a\nb\"\n" + huge + "\nc\n"))
        .containsExactly("a\nb\n", huge + "\n", "c\n");
    assertThat(records("a.jsonl", "{\"t\": [\"a\", \"\\ud800\"]}\n{}\n".repeat(50_000)))
        .hasSize(50_000)
        .containsOnly("a\n\uFFFD\n");
  }

  @Test
  void aQuotedCellThatTheLookAtTheFirstRowsEndsInDoesNotChangeTheDialect() throws IOException {
    String table = "id\tt\n1\t\"" + "a\n".repeat(100_000) + "\"\n";
    assertThat(read("a.tsv", table, "t", false).words()).hasSize(100_000).containsOnly("a");
  }

  @Test
  void anEmptyListIsStillTheField() throws IOException {
    assertThat(read("c.jsonl", "{\"id\": 1, \"tags\": []}", "tags", false).words()).isEmpty();
  }
}
