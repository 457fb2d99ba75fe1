package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.SmallTable;
import dev.wordmill.input.read.SmallTable.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmallTableTest {
  @TempDir Path folder;

  private Optional<SmallTable> read(String text) throws IOException {
    return SmallTable.read(Files.writeString(folder.resolve("t.csv"), text), "name", 6, "trim it");
  }

  private static Row row(long line, String... cells) {
    return new Row(line, List.of(cells));
  }

  @ParameterizedTest
  @ValueSource(chars = {',', ';', '\t', '|'})
  void aSpreadsheetsTitleAndBlankRowsAreLeftOut(char separator) throws IOException {
    String text = "\uFEFFPrices, \"2027\r\n\r\n_Price_Name\r\n__\r\n_1.5_\"big, one\"\r\n";
    assertThat(read(text.replace('_', separator)))
        .contains(
            new SmallTable(
                separator, row(3, "", "Price", "Name"), List.of(row(5, "", "1.5", "big, one"))));
  }

  @Test
  void typedRowsMayHaveSpacesAndAnyWidth() throws IOException {
    assertThat(read("name , price\n \"a\nb\" , 1,5\nc").orElseThrow().rows())
        .containsExactly(row(2, "a\nb", "1", "5"), row(4, "c"));
  }

  @Test
  void aTableMayHaveOneColumnNoRowsOrNoHeader() throws IOException {
    assertThat(read("name\na,b").orElseThrow().rows()).containsExactly(row(2, "a,b"));
    assertThat(read("Prices\nname,price").orElseThrow().rows()).isEmpty();
    assertThat(read("a,1")).isEmpty();
    assertThat(read("")).isEmpty();
  }

  @Test
  void aBadQuoteOrALongFileIsRefused() {
    assertThatThrownBy(() -> read("name,price\n\"a,1\nb,2"))
        .hasMessageContaining("t.csv, line 2: the row has a stray or unclosed quote");
    assertThatThrownBy(() -> read("name\n".repeat(7)))
        .hasMessageEndingWith("t.csv has over 6 lines; trim it");
  }
}
