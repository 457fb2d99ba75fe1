package dev.wordmill.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text dumps of databases, and the tables that only look like them. */
class DumpsTest extends Tables {
  private static final List<String> PIECES =
      List.of("a", "n", "N", "東京", " ", ",", "|", "\t", "\"", "\n", "\r", "\r\n", "\\", ".");

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
      id>text/1>good phone\\nbattery\\tlife/2>\\N/ = DUMP = good phone battery life
      id>text/1>a\\r\\nb\\fc/\\./ = DUMP = a b c
      text/a/\\./ = DUMP = a
      id|text/1|a\\|b = DUMP = a|b
      id,text,n/1,a\\, b,2 = DUMP = a, b
      id>text/1>C:\\\\Users\\\\new = DUMP = C:\\Users\\new
      id>text/1>a\\/b\\>c/2>d = DUMP = a b c d
      id>note>text/1>a\\/b>c = DUMP = c
      id>note>text/1>a\\>b>c = DUMP = c
      id>text/1>a~b/2>c = DUMP = a b c
      id>text/1>a~\\/b/2>c = DUMP = a b c
      id>text~/1>a/b~/2>c\\~/d~/ = DUMP = a b c d
      id>text/1>a/2>NULL = DUMP = a
      id>text/1>NULL\\n/2>\\N/3>NULL = DUMP = NULL NULL
      id>text/1>'Open door/2>disk 5'/3>a\\nb = DUMP = "Open door disk 5" a b
      id>text/1>'a'/2>'b'/3>'c' d/4>e\\nf = DUMP = "a" "b" "c" d e f
      'id','text'/'1','a\\/b, c'/'2',\\N = ENCLOSED = a b, c
      id,text/1,'say \\'a\\\\b\\''/2,'c\\/d' = ENCLOSED = say "a\\b" c d
      id>text/1>'a\\\\b' = ENCLOSED = a\\b
      """)
  void aDumpIsRefusedWithTheQuotingThatReadsIt(String table, Quoting quoting, String words)
      throws IOException {
    assertThatThrownBy(() -> read(table, TEXT)).hasMessageContaining("give --quote " + quoting);
    assertThat(read(table, TEXT.withQuote(quoting)).words()).isEqualTo(Inputs.words(words));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
      id>text/1>say \\'hi\\'/2>a\\nb = say \\"hi\\" a\\nb
      id>text/1>a\\nb/2>C:\\Users = a\\nb C:\\Users
      id>text/1>C:\\temp\\new.txt = C:\\temp\\new.txt
      id>text>n/1>C:\\>2 = C:\\
      id>text/1>C:\\/2>D:\\/ = C:\\ D:\\
      id>text/1>\\\\server\\share = \\\\server\\share
      id,text/1,\\textbf{a} \\frac{1}{2} = \\textbf{a} \\frac{1}{2}
      id,text/1,\\nu \\alpha = \\nu \\alpha
      id,text/1,\\N/2,\\R = \\N \\R
      id,text/1,'a, b'/2,c\\nd = a, b c\\nd
      id,text/1,'a\\n, b' = a\\n, b
      id>text/1>a\\n/2>'puts(''b\\n'')' = a\\n puts("b\\n")
      text/'puts(''b\\n'')' = puts("b\\n")
      id>text/1>say \\'hi\\'/2>'a/b' = say "hi" a b
      id>path>text/1>a\\nb>c = c
      id>text~/1>a/2>b~/3>c/ = a b c
      id,text/1,NULL/2,NA = NULL NA
      id>text/1>a/2>\\N/\\./ = a
      id,text/1,'a, b'/2,\\N/3,'\\N' = a, b \\N
      '','text'/'1','a'/'2',NA/'3','NA' = a NA
      'id','text'/1,a/2,NA = a NA
      id,text/1,'say \\'a\\\\b\\''/2,\\N = say "a\\b"
      """)
  void whatCanBeReadInOnlyOneWayIsRead(String table, String words) throws IOException {
    assertThat(read(table, TEXT).words()).isEqualTo(Inputs.words(words));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\\nb", "a\\/b", "a\\>b", "a~b"})
  void anEscapeFarDownIsSeen(String cell) throws IOException {
    String table = "id>n>text/" + "1>\\N>old row/".repeat(30_000) + "2>3>" + cell + "/";
    assertThatThrownBy(() -> read(table, TEXT))
        .hasMessageContainingAll("line 30002", "--quote dump or none");
    assertThat(read(table, TEXT.withQuote(Quoting.DUMP)).words())
        .hasSize(60_002)
        .contains("a", "b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,'x, y',a/", "1,C:\\Users,a/"})
  void whatRulesOutADumpIsRemembered(String first) throws IOException {
    assertThat(read("id,n,text/" + first + "2,3,old/".repeat(30_000) + "4,5,a\\nb", TEXT).words())
        .contains("a\\nb");
  }

  @Test
  void theClosingLineOfALongDumpIsNoText() throws IOException {
    assertThat(read("text/" + "a/".repeat(1000) + "\\./", TEXT.withQuote(Quoting.DUMP)).words())
        .containsOnly("a");
  }

  @Test
  void aMissingValueIsNeitherTextNorAGroup() throws IOException {
    assertThat(read("lang>text/en>\\N/\\N>a", TEXT.withBy("lang")))
        .isEqualTo(
            new Inputs.Read(
                List.of("a"),
                Map.of(
                    Damage.Kind.RECORDS_WITHOUT_FIELD, 1L, Damage.Kind.RECORDS_WITHOUT_GROUP, 1L)));
    assertThat(read("id>text/1>\\N/2>NULL/3>a\\nb", TEXT.withQuote(Quoting.NONE)).words())
        .containsExactly("NULL", "\\N", "a\\nb");
  }

  @Test
  void anEscapedQuoteBesideQuotedCellsIsInDoubt() {
    assertThatThrownBy(() -> read("id>text/1>'whole'/2>say \\'hi\\'", TEXT))
        .hasMessageContaining("--quote backslash or none");
  }

  @Test
  void aBadRowOfADumpIsFoundAtItsLine() {
    assertThatThrownBy(() -> read("id>text/1>a\\/b/2>c>d", TEXT.withQuote(Quoting.DUMP)))
        .hasMessageContaining("line 4: the row has 3 cells");
  }

  private enum Writer {
    POSTGRESQL,
    MYSQL,
    MYSQL_ENCLOSED;

    String write(String cell, String separator, String lineEnd) {
      String text = cell.replace("\\", "\\\\");
      if (this == POSTGRESQL) {
        text = text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
      } else {
        text = text.replace(lineEnd.substring(0, 1), "\\" + lineEnd.charAt(0));
      }
      return this == MYSQL_ENCLOSED
          ? '"' + text.replace("\"", "\\\"") + '"'
          : text.replace(separator, "\\" + separator);
    }
  }

  @Property(seed = "1", tries = 1500)
  void aDumpGivesItsOwnWordsOrIsRefused(@ForAll long seed, @ForAll Writer writer)
      throws IOException {
    Random random = new Random(seed);
    String separator = List.of("\t", ",", "|").get(random.nextInt(3));
    String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
    int column = 1 + random.nextInt(2);
    String header = column == 1 ? "id,text,note" : "id,note,text";
    StringBuilder table = new StringBuilder(header.replace(",", separator) + lineEnd);
    List<String> texts = new ArrayList<>();
    for (int row = random.nextInt(100) == 0 ? 20_000 : 1 + random.nextInt(4); row > 0; row--) {
      table.append(row);
      for (int i = 1; i <= 2; i++) {
        String cell =
            random
                .ints(random.nextInt(4), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
        boolean isNull = random.nextInt(8) == 0;
        table.append(separator).append(isNull ? "\\N" : writer.write(cell, separator, lineEnd));
        texts.add(i == column && !isNull ? cell : "");
      }
      table.append(lineEnd);
    }
    List<String> words = Inputs.words(String.join("\n", texts));
    Quoting quoting = writer == Writer.MYSQL_ENCLOSED ? Quoting.ENCLOSED : Quoting.DUMP;
    Path file = Inputs.write(Files.createTempFile("dump", ".tsv"), table);
    try {
      assertThat(Inputs.words(Inputs.text(file, TEXT.withQuote(quoting)))).isEqualTo(words);
      try {
        // Quotes around a whole cell are taken for quoting.
        assertThat(Inputs.words(Inputs.text(file, TEXT).replace("\"", "")))
            .as(table.toString())
            .isEqualTo(Inputs.words(String.join(" ", words).replace("\"", "")));
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("--quote");
      }
    } finally {
      Files.delete(file);
    }
  }
}
