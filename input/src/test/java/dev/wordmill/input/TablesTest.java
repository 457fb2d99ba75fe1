package dev.wordmill.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.kit.RandomText;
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

class TablesTest extends Tables {
  private static final List<String> PIECES =
      List.of(
          "a", "text", "東京", " ", " ", ",", ";", "\t", "|", "\"", "\"", "\n", "\r\n", "\\", "é");

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id>text/1>I call, text, and go/2>bad = I call, text, and go bad
      id,text/1,Home | Text | About = Home | Text | About
      text,,/id,author,text/1,alice,good phone = good phone
      Survey, 2026//id;lang;Text/1;en;a, b = a, b
      id,text,note/1, 'good, cheap phone', = good, cheap phone
      id,text/1, 'Great' he said = "Great" he said
      id,text/1,'say \\'hi\\''/2,plain = say "hi" plain
      id,text/1,'\\'a\\\\b\\''/2,\\\\host\\share = "a\\b" \\\\host\\share
      id,text/1,'C:\\'/2,'say ''hi''' = C:\\ say "hi"
      `sep=;/text/red, green/blue` = red, green blue
      text/red, green/blue = red, green blue
      id>text/1>'Great' he said/2>disk 5'/3>'whole' = "Great" he said disk 5" "whole"
      'id'>'text'/'1'>'a/b' = a b
      id,type,text/1,text,hello there/2,image,a cat = hello there a cat
      user,type,text/ann,text,hello/bob,text,there/cy,image,a cat = hello there a cat
      `#,type,text/1,image,a cat/2,Text,hello` = a cat hello
      id,text/1,text/2,more = text more
      ,text,,/1,a,,x/2,b,,y = a b
      """)
  void aTableIsReadAsItWasMeant(String table, String words) throws IOException {
    assertThat(read(table, TEXT)).isEqualTo(new Inputs.Read(Inputs.words(words), Map.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id>text>lang/1>'Open door>en/2>plain>en/3>disk 5'>en = --quote
      id,text/1,'Great' he said = --quote
      text/id,author,text/1,alice,good = --header-row
      text/id,body/1,hello = --header-row
      text/id,text,n/1,hello,2/2,world = --header-row
      Reviews, text, 2020/id,n,text/1,5,hello = --header-row
      Reviews,text,export/id,n,text/1,5,hello = --header-row
      Reviews, text, all/user,lang,text/ann,en,hello = --header-row
      `# columns,text/text,user/hello,ann` = --header-row
      Reviews,text/user,lang,text/ann,en,hello = --header-row
      id,text/1,a/2,b/3,c/4,d/text,id/e,5 = another order
      id,body/1,text/2,more = --header-row
      id>body/1>I call, text, and go/2>bad = one of: id, body
      id:text/1:a = --separator
      """)
  void whatIsAmbiguousIsRefusedWithTheOptionToGive(String table, String advice) {
    assertThatThrownBy(() -> read(table, TEXT)).hasMessageContaining(advice);
  }

  @Test
  void theOptionsSettleIt() throws IOException {
    assertThat(read("id>text/1>'a/2>b'", TEXT.withQuote(Quoting.NONE)).words())
        .containsExactly("\"a", "b\"");
    assertThat(read("on 'Monday/a,b/id,text/1,c", TEXT.withHeaderRow(3)).words())
        .containsExactly("c");
    assertThat(read("id\1text/1\1a,b", TEXT.withSeparator("\\001")).words()).containsExactly("a,b");
  }

  @Test
  void aQuoteFarDownSettlesTheQuoting() throws IOException {
    assertThat(read("id>text/" + "1>old row/".repeat(30_000) + "2>'Great' he said", TEXT).words())
        .hasSize(60_003)
        .contains("\"Great\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "3,'quoted, cell'/", "3,'quoted,/cell'/"})
  void anUnclosedQuoteCostsOnlyItsOwnRow(String last) throws IOException {
    Inputs.Read read =
        read("id,text/1,'open/" + "2,two words/".repeat(30_000) + last, TEXT.withLenient(true));
    assertThat(read.words()).hasSize(last.isEmpty() ? 60_000 : 60_002);
    assertThat(read.damage()).isEqualTo(Map.of(Damage.Kind.BAD_RECORDS, 1L));
  }

  @Test
  void shortRowsAndMissingGroupsAreCounted() throws IOException {
    assertThat(
            read(
                "text,lang,title/a,en,b/c//d,,e",
                TEXT.withFields(List.of("text", "title", "TEXT")).withBy("lang")))
        .isEqualTo(
            new Inputs.Read(
                List.of("c", "d", "e", "en:a", "en:b"),
                Map.of(Damage.Kind.SHORT_ROWS, 1L, Damage.Kind.RECORDS_WITHOUT_GROUP, 2L)));
  }

  @Test
  void aRepeatedHeaderIsNoText() throws IOException {
    assertThat(read("id,text/1,a/id,text/2,b/3,c/4,d/\uFEFFid,text", TEXT))
        .isEqualTo(
            new Inputs.Read(List.of("a", "b", "c", "d"), Map.of(Damage.Kind.REPEATED_HEADERS, 2L)));
  }

  @Test
  void provenQuotingIsNotDoubtedLater() throws IOException {
    assertThat(read("id>text/" + "1>'a/b'/".repeat(3) + "2>'c/3>d'", TEXT).words())
        .contains("c", "3", "d");
  }

  @Test
  void aRowPastTheLimitIsRefusedOrSkipped() throws IOException {
    String table = "id,text/1," + "word ".repeat(7_000_000) + "/2,b";
    assertThatThrownBy(() -> read(table, TEXT)).hasMessageContainingAll("line 2", "32 MiB");
    assertThat(read(table, TEXT.withLenient(true)).words()).containsExactly("b");
  }

  @Property(seed = "1", tries = 2500)
  void aTableInAnyDialectIsReadExactlyOrRefused(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Quoting quoting =
        List.of(Quoting.DOUBLE, Quoting.BACKSLASH, Quoting.NONE).get(random.nextInt(3));
    String separator = List.of(",", ";", "\t", "|").get(random.nextInt(4));
    String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    boolean quoteAll = quoting != Quoting.NONE && random.nextInt(4) == 0;
    // A backslash before the first quote cannot be told from an escape; only --quote says so.
    boolean backslashes = random.nextBoolean();
    int width = 2 + random.nextInt(3);
    int column = random.nextInt(width);
    int titles = random.nextInt(3);
    StringBuilder table = new StringBuilder(("An export" + lineEnd).repeat(titles));
    List<String> texts = new ArrayList<>();
    for (int row = random.nextInt(100) == 0 ? 9000 : 1 + random.nextInt(8), header = row;
        row >= 0;
        row--) {
      List<String> cells = new ArrayList<>();
      for (int i = 0; i < width; i++) {
        String cell = row < header ? cell(random, backslashes) : i == column ? "text" : "c" + i;
        cell = quoting == Quoting.NONE ? cell.replaceAll("[\r\n" + separator + "]", "") : cell;
        if (row < header && i == column) {
          texts.add(cell + "\n");
        }
        cells.add(written(cell, separator, quoting, quoteAll));
      }
      table
          .append(String.join(separator, cells))
          .append(row > 0 || random.nextBoolean() ? lineEnd : "");
    }
    Path file = Inputs.write(Files.createTempFile("table", ".csv"), table);
    try {
      String expected = String.join("", texts);
      assertThat(
              Inputs.text(
                  file, TEXT.withSeparator(separator).withQuote(quoting).withHeaderRow(titles + 1)))
          .isEqualTo(expected);
      String guessed = guess(file);
      if (quoting == Quoting.NONE && ",;".contains(separator)) {
        return; // Such tables are taken to be quoted, unless --quote says otherwise.
      } else if (guessed != null && quoting == Quoting.NONE) {
        // Cells that are all well quoted by chance lose those quotes, and nothing else.
        assertThat(guessed.replaceAll("[\" \\\\]", ""))
            .as(() -> RandomText.escaped(table.toString()))
            .isEqualTo(expected.replaceAll("[\" \\\\]", ""));
      } else if (guessed != null && (quoting == Quoting.DOUBLE || !backslashes)) {
        assertThat(guessed).as(() -> RandomText.escaped(table.toString())).isEqualTo(expected);
      }
    } finally {
      Files.delete(file);
    }
  }

  private static String guess(Path file) throws IOException {
    try {
      return Inputs.text(file, TEXT);
    } catch (InputException e) {
      assertThat(e.getMessage()).containsAnyOf("--quote", "--header-row", "--separator");
      return null;
    }
  }

  private static String cell(Random random, boolean backslashes) {
    String cell =
        random.ints(random.nextInt(5), 0, PIECES.size()).mapToObj(PIECES::get).collect(joining());
    return backslashes ? cell : cell.replace("\\", "");
  }

  private static String written(String cell, String separator, Quoting quoting, boolean always) {
    String escaped =
        switch (quoting) {
          case DOUBLE -> cell.replace("\"", "\"\"");
          case BACKSLASH -> cell.replace("\\", "\\\\").replace("\"", "\\\"");
          default -> cell;
        };
    boolean quoted =
        quoting != Quoting.NONE && (always || cell.matches("(?s).*[\"\r\n" + separator + "].*"));
    return quoted ? '"' + escaped + '"' : escaped;
  }
}
