package dev.wordmill.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.planner.model.Hardware;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTypesTest {
  @TempDir Path folder;

  private NodeTypes read(String text) throws IOException {
    return NodeTypes.read(Files.writeString(folder.resolve("types.csv"), text.translateEscapes()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,cores,memory,cpu-speed,price\nbig one,32,128GiB,,1.5\n",
        "\uFEFFPrices, 2027\r\n\r\nName;Cores;Memory;CPU speed;Price\r\n;;;;\r\n\"big one\";32;128 GiB;;1,5\r\n",
        "price\tcpu_speed\tmemory\tcores\tname\t\n1.5\t\t128GiB\t32\tbig one\t",
        "name , cores , memory , price\n big one , 32 , 128GiB , 1.5"
      })
  void aTableIsReadAsItIsSavedOrTyped(String text) throws IOException {
    Hardware like = new Hardware(4, 1L << 33, 1e8, 1e9, true, 0, 2, 0.5, 2, 0);
    assertThat(read(text).byName())
        .containsOnlyKeys("big one")
        .allSatisfy(
            (name, type) ->
                assertThat(type.hardware(like))
                    .isEqualTo(new Hardware(32, 1L << 37, 1e8, 1e9, true, 0, 2, 0.5, 2, 1.5)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a,1|has no header",
        "name,price|has only a header",
        "name,cores\\na,1|line 1: the column price is missing",
        "name,ram,price|line 1: there is no column 'ram'",
        "name,price,Price|line 1: the column price is there twice",
        "name,price\\na,1,5|line 2: '5' is under no column",
        "name,price\\n\\na,1\\na,2|line 4: a is there twice",
        "name,price\\na,|line 2: each kind of node needs a name and a price",
        "name,price\\na,0|line 2: the price must be above 0",
        "name,price,memory\\na,1,64|line 2: a node needs 1GiB",
        "name,price,network\\na,1,10gb|line 2: in the column network: '10gb' is not clearly bytes or bits"
      })
  void aMistakeIsNamedWithItsLine(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("types.csv")
        .hasMessageContaining(message);
  }
}
