package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Later headers, and rows that are wider or narrower than theirs. */
class ShiftedColumnsTest extends Tables {
  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id,text,lang = 1,elm,en = id,title,text/7,Heading,oak
      id,text,lang = 1,elm,en = ID,Title,Text/7,Heading,oak
      id,text,lang = 1,elm,en = key,title,text/7,Heading,oak
      id,text,lang = 1,elm,en = id,title,body/7,Heading,oak
      id,text,lang = 1,elm,en = id,What did you think of it?,text/7,Heading,oak
      id,text,lang = 1,elm,en = ^'id','title','text'/7,Heading,oak
      id,text,lang = 1,elm,en = text,id/oak,7
      id,text,lang = 1,elm,en = text/oak
      id,text,lang = 1,elm,en = id;title;text/7;Heading;oak
      id,text,lang = 1,elm,en = id,title,text,lang/7,Heading,oak,
      id,text = 1,elm = body,key/oak,7
      'id'>'text'>'n' = '1'>'elm'>'2' = 'id'>'title'>'text'/'7'>'Heading'>'oak'
      user,text,lang = ann,elm,en = user,title,text/bob,Heading,oak
      user,text = ann,an elm = text,author/an oak,bob
      user,text = ann,elm = ^text,author/oak,bob
      text = elm = id,text/7,oak
      text,age,height = elm,25,180 = symbol,date,price/MSFT,Jan 1,39.8
      code,text,town,north = a,elm,b,31.9 = symbol,date,price/A,Jan 1,39.8/A,Feb 1,36/A,Mar 1,43
      """)
  void anotherHeaderIsRefusedAtItsLine(String header, String row, String rest) {
    for (int rows : List.of(6, 20_000)) {
      assertThatThrownBy(() -> read(header + "/" + (row + "/").repeat(rows) + rest, TEXT))
          .hasMessageFindingMatch("(line|and) " + (rows + 2) + "\\b.* header");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id,text,lang = 1,elm,en = 7,text,id/8,lang,text = text lang
      user,type,text = ann,image,elm = bob,text,oak/cy,text,user = oak user
      type,text = image,elm = text,oak/text,text = oak text
      score,text = 5,elm = unknown,oak/NA,text/3,ash = oak text ash
      id,text = 1,elm = x7,text = text
      text = elm = text/call, text, go = text call, text, go
      id,text = 1,elm = ID,Text /7,oak = oak
      'id','text' = 1,elm = ^'id','text'/7,oak = oak
      text = elm = ^text/oak = oak
      1st,text = 5,elm = 1st,text/6,oak = oak
      text,2020 = elm,5 = text,2020/oak,6 = oak
      """)
  void aNameAmongDataIsTextAndTheSameHeaderIsNone(
      String header, String row, String rest, String words) throws IOException {
    assertThat(read(header + "/" + (row + "/").repeat(6) + rest, TEXT).words())
        .isEqualTo(Inputs.words("elm ".repeat(6) + words));
  }

  @Test
  void aHeaderWithALongNameMayComeAgain() throws IOException {
    String question = "What did you think of it? ".repeat(4).strip();
    assertThat(read(("user," + question + "/ann,elm/").repeat(2), TEXT.withField(question)).words())
        .containsExactly("elm", "elm");
  }

  @Test
  void theUserSaysWhetherALikelyHeaderIsOne() throws IOException {
    String table = "name,type,text/" + "age,int,elm/".repeat(6) + "name,text,oak/size,int,ash";
    assertThatThrownBy(() -> read(table, TEXT)).hasMessageContaining("--header-row 1");
    assertThat(read(table, TEXT.withHeaderRow(1)).words()).hasSize(8).contains("oak", "ash");
    assertThat(read(table, TEXT.withLenient(true)))
        .isEqualTo(
            new Inputs.Read(Inputs.words("elm ".repeat(6)), Map.of(Damage.Kind.DAMAGED_FILES, 1L)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id,text,note/1,good phone, good battery,/2,fine, = line 2: the row has 4 cells
      id,text,note/1,good phone, good battery, = line 2: the row has 4 cells
      id,text,note/1,fine,/2,good,bad, = line 3: the row has 4 cells
      id,name,text/1,Ann,fine/2,Lee,Bob, = line 3: the row has 4 cells
      id,text,note/1,fine,,/2,good,bad,,/3,fine,x, = line 3: the row has 5 cells
      id,n,text/1,5,fine/2,5,000, = line 3: the row has 4 cells
      id,text,note/'1','a',''/'2','b','c','' = line 3: the row has 4 cells
      id,text,note/1,fine,x/2,,good, = line 3: the row has 4 cells
      'text'>'note'/'1'>'good phone'>''/'2'>'bad'>''/ = header of 2, as when R
      'text'>'note'/'ann'>'good phone'>'x'/'bob'>'bad'>NA/ = header of 2, as when R
      text>note/1>good phone>/2>bad>/ = header of 2, as when R
      user,text,note/1,ann,good phone,/2,bob,bad, = header of 3, as when R
      id,text,note/1,101,good phone,/2,102,bad, = header of 3, as when R
      id,text/1,good/phone/2,bad = line 3: the row has only 1 of 2
      id,text,lang/1,good/phone,en/2,bad,en = line 3: the row has only 2 of 3
      user,text/ann,good/and cheap/bob,bad = line 3: the row has only 1 of 2
      id,lang,text/1,good phone/2,en,bad = line 2: the row has only 2 of 3
      """)
  void aRowThatMayHaveShiftedIsRefused(String table, String message) {
    assertThatThrownBy(() -> read(table, TEXT)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      textBlock =
          """
      id,text,note/1,a,x,/2,b,y, = a b
      id,text,note/1,good,very nice,/2,bad,too slow, = good bad
      id,text,note,/1,a,x,/2,b,y, = a b
      text>note/a>x>/b>y> = a b
      text;note/a;x;;//b;y;;/text;note/c;z;; = a b c
      user, text, note/ann, a, x,/bob, b, y, = a b
      rating,text/1,a,/2,b, = a b
      'id','text','note'/'1','a','x',/'2','b','y', = a b
      id,text,note/1,a,x/2,b,,/3,'c',y, = a b c
      id>n>text/1>2>a/3>4>b> = a b
      ,text/1,a/2,b = a b
      id,text,note/1,a,x/2,b c/3/4,d = a b c d
      id,text,note/1,a,x/Exported on Monday = a
      id,text/1,a//Source: the census/Figures are rounded = a
      sku,text,note/1001,a,x/1002,b,y/A-17,c = a b c
      id,text/# First/# part/1,a = a
      text|id/a|1/(1 row) = a
      """)
  void trailingSeparatorsAndOmittedCellsAreRead(String table, String words) throws IOException {
    assertThat(read(table, TEXT).words()).isEqualTo(Inputs.words(words));
  }

  @Test
  void anyRowMayBeShortIfTheQuotingIsNamed() throws IOException {
    String table = "user,text/ann,good/Mary Jane/bob,bad";
    assertThat(read(table, TEXT.withQuote(Quoting.DOUBLE)).words()).containsExactly("bad", "good");
  }

  @Test
  void namesInQuotesShowThatBackslashesAreText() throws IOException {
    assertThat(read("'id','text'/1,'$\\beta \\times b$'", TEXT).words())
        .containsExactly("$\\beta", "\\times", "b$");
  }

  @Test
  void aTableNeedNotHaveTheGroupThatItsFolderGives() throws IOException {
    folder = Files.createDirectory(folder.resolve("lang=en"));
    assertThat(read("By lang/id,text/1,a", TEXT.withBy("lang")))
        .isEqualTo(new Inputs.Read(List.of("en:a"), Map.of()));
  }
}
