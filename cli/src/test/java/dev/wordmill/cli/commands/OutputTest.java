package dev.wordmill.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.cli.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands print and write, for inputs that are small enough to check by eye. */
class OutputTest {
  private Cli cli;

  @BeforeEach
  void writeAText(@TempDir Path folder) throws IOException {
    cli = new Cli(folder);
    cli.write("a.txt", "I have a pen\nI have an apple\n");
  }

  @Test
  void oddWordsStayOneInertField() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write("=1+1|a\"b,c|x\ty|\u0001".getBytes(UTF_8));
    }
    String count = "count - -t regex --pattern [|] --format ";
    assertThat(cli.run(count + "csv", packed.toByteArray()).ok())
        .isEqualTo("word,count\n\"\u0001\",1\n'=1+1,1\n\"a\"\"b,c\",1\n\"x\ty\",1\n");
    assertThat(cli.run(count + "json", packed.toByteArray()).json().findValuesAsText("word"))
        .containsExactly("\u0001", "=1+1", "a\"b,c", "x\ty");
  }

  @Test
  void theSummarySaysWhatWasSkippedMendedOrLeftUncut() throws IOException {
    Files.createDirectory(cli.folder().resolve("d"));
    Files.write(cli.write("d/a.csv", "你好世界"), new byte[] {(byte) 0xff}, StandardOpenOption.APPEND);
    cli.write("d/_x", "");
    assertThat(cli.run("count ~/d -t whitespace --lenient").err())
        .contains(
            "skipped 1 name", "--field", "replaced: 1; first at", "a.csv, byte 12", "-t auto");
  }

  @Test
  void groupsArePrintedInEachFormAndStayText() throws IOException {
    cli.write("a.csv", "g,t\n=1+1,b a b\n\"x\ty\",c\n");
    String count = "count ~/a.csv --field t --by g ";
    assertThat(cli.run(count + "--top 1 --format csv").ok())
        .isEqualTo("group,word,count\n'=1+1,b,2\nx␉y,c,1\n");
    assertThat(cli.run(count + "--format json").json().get(0))
        .hasToString("{\"group\":\"=1+1\",\"word\":\"a\",\"count\":1}");
  }

  @Test
  void aSpaceAfterTheSeparatorMakesNoOtherGroup() throws IOException {
    cli.write("a.csv", "t,g\na,en\na, en \n");
    assertThat(cli.run("count ~/a.csv --field t --by g").ok()).isEqualTo("en\ta\t2\n");
  }

  @Test
  void explainShowsEachStep() throws IOException {
    cli.write("b", "pen\n");
    assertThat(cli.run("explain ~/a.txt ~/b --combiner hadoop").ok())
        .contains("(I, 1) (have, 1) (a, 1)", "(I, 2) (a, 1)", "7 of 9 pairs")
        .containsPattern("pen +\\[1, 1] +2");
  }

  @Test
  void aRecipeSaysHowItsSampleWasRead() throws IOException {
    cli.write(
        "a.jsonl",
        IntStream.range(0, 200)
            .mapToObj(i -> "{\"a\":\"x\",\"b\":\"word" + i + "\"}\n")
            .collect(joining()));
    cli.run("dataset generate --like ~/a.jsonl --field b --size 1KB -o ~/d").ok();
    assertThat(
            new ObjectMapper()
                .readTree(cli.folder().resolve("d/_manifest.json").toFile())
                .at("/recipe/like/field")
                .asText())
        .isEqualTo("b");
  }

  @Test
  void onlyAPatternLimitsTheLengthOfALineToTokenize() throws IOException {
    cli.write("list", "x".repeat(999));
    byte[] line = ("x".repeat(999) + " ").repeat(18_000).getBytes(UTF_8);
    assertThat(cli.run("tokenize -t whitespace --stopwords ~/list", line).ok()).isEmpty();
    assertThat(cli.run("tokenize -t regex --pattern y", line).err())
        .contains("too long for a pattern");
  }
}
