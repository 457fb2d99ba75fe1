package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a folder's files are data, and what their paths say of their groups. */
class FoldersTest {
  private static final InputOptions TEXT = InputOptions.DEFAULT.withField("text");
  private static final String ROW = "{\"text\": \"elm\"}\n";

  @TempDir Path folder;
  private Tree tree;

  @BeforeEach
  void open() {
    tree = new Tree(folder);
  }

  private List<String> words(String input, InputOptions options) throws IOException {
    return Inputs.read(folder.resolve(input), options, 0, Scope.CHUNK).words();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "readme.txt",
        "README_zh.md",
        "README.zh-CN.md",
        "LICENSE",
        "LICENSE-MIT",
        "LICENSE-2.0.txt",
        "Licence.txt",
        "CITATION.cff",
        "dataset_infos.json",
        "docs/usage.md"
      })
  void documentationBesideRecordsIsPassedOverAndNamed(String name) throws IOException {
    tree.write("d/" + name, "# Card\n\n| text | label |\n|---|---|\n| An example | 1 |\n");
    tree.write("d/data/train.jsonl", ROW);
    assertThat(words("d", TEXT)).containsExactly("elm");
    assertThat(tree.list(Tree.Access.LOCAL, TEXT, "d").notes())
        .singleElement()
        .asString()
        .endsWith(name);
    assertThat(words("d", InputOptions.DEFAULT)).contains("Card");
  }

  @Test
  void documentationIsPassedOverWhenTheShellNamesItAndReadAlone() throws IOException {
    tree.touch("d/README.md", "d/a.csv", "d/table.md");
    assertThat(
            tree.names(tree.list(Tree.Access.LOCAL, TEXT, "d/README.md", "d/a.csv", "d/table.md")))
        .containsExactly("d/a.csv", "d/table.md");
    assertThat(tree.names(tree.list(Tree.Access.LOCAL, TEXT, "d/README.md")))
        .containsExactly("d/README.md");
  }

  @Test
  void dataWithALikeNameIsRead() throws IOException {
    String[] names = {"LICENSE.csv", "citation-0001", "license_plates.txt", "readme.jsonl", "z"};
    tree.touch(names);
    assertThat(tree.names(tree.list(Tree.Access.LOCAL, TEXT, ""))).containsExactly(names);
  }

  @ParameterizedTest
  @EnumSource
  void aJobsDraftsArePassedOverBesideOtherInputs(Tree.Access access) throws IOException {
    tree.touch("d/_temporary/0/part-1", "d/_logs/history/job", "d/_SUCCESS", "d/_own", "d/part-0");
    InputFiles files =
        tree.list(
            access,
            InputOptions.DEFAULT,
            "d/_SUCCESS",
            "d/_logs/",
            "d/_own",
            "d/_temporary",
            "d/part-0");
    assertThat(tree.names(files)).containsExactly("d/_own", "d/part-0");
    assertThat(files.notes()).singleElement().asString().contains("_logs", "_temporary");
    assertThat(tree.read(access, "d/_temporary/0/part-1", "d/part-0")).containsExactly("d/part-0");
    assertThat(tree.read(access, "d/_temporary")).containsExactly("d/_temporary/0/part-1");
    assertThat(tree.read(access, "d/_temporary", "d/_logs")).hasSize(2);
  }

  @Test
  void aFolderAboveAllInputsIsNotTakenForDrafts() throws IOException {
    tree.touch("_logs/a", "_logs/b", "_logs/_temporary/c");
    assertThat(tree.read(Tree.Access.LOCAL, "_logs/_temporary", "_logs/a", "_logs/b"))
        .containsExactly("_logs/a", "_logs/b");
  }

  @ParameterizedTest
  @EnumSource
  void aPartitionIsDataEvenIfItStartsWithAnUnderscore(Tree.Access access) throws IOException {
    tree.touch(
        "t/_day=1/a",
        "t/_day=1/_temporary/b",
        "t/_tmp._day=2/c",
        "t/.day=3/d",
        "t/_day=1/e._COPYING_");
    for (String name : List.of("t", "t/*", "t/*/*")) {
      assertThat(tree.read(access, name)).containsExactly("t/_day=1/a");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "_day=1, _day, 1",
    "My%20Lang=%20en, my lang, en",
    "LANG=EN, lang, EN",
    "a%3Db=c%2Fd%3A=e, a=b, c/d:=e",
    "lang=%E6%97%A5+%, lang, 日+%",
    "lang=de/lang=en, lang, en",
    "lang=__HIVE_DEFAULT_PARTITION__, lang, ''"
  })
  void partitionsAreNamedAsInHive(String path, String by, String group) throws IOException {
    tree.write("t/" + path + "/a.jsonl", ROW);
    assertThat(words("t", TEXT.withBy(by))).containsExactly(group + ":elm");
    tree.write("p/" + path + "/part-0", "elm\n");
    assertThat(words("p", InputOptions.DEFAULT.withBy(by))).containsExactly(group + ":elm");
  }

  @Test
  void partitionsAreAmongTheChoicesOfAGroup() throws IOException {
    tree.write("lang=en/a.jsonl", ROW);
    assertThatThrownBy(() -> words("", TEXT.withBy("language"))).hasMessageEndingWith("lang, text");
  }

  @Test
  void aPartitionAndAFieldThatDisagreeStopEvenALenientJob() throws IOException {
    tree.write("csv/lang=all/r.csv", "lang,text\nen,good\nde,gut\n");
    tree.write("json/lang=all/r.jsonl", ROW + "{\"text\": \"gut\", \"lang\": \"de\"}\n");
    tree.write("parquet/lang=all/r.parquet", "");
    Files.write(
        folder.resolve("parquet/lang=all/r.parquet"),
        Files.readAllBytes(Path.of("src/test/resources/lake/none.parquet")));
    for (String format : List.of("csv", "json", "parquet")) {
      assertThatThrownBy(() -> words(format, TEXT.withBy("lang").withLenient(true)))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("the field 'lang' is", "partition lang=all");
    }
  }

  @ParameterizedTest
  @CsvSource({"en, ' en'", "en, ''", "01, 1", "1.0, 1", "True, true", "é, é"})
  void aFieldMayRepeatItsPartition(String partition, String field) throws IOException {
    tree.write("g=" + partition + "/a.csv", "g,text\n" + field + ",elm\n");
    tree.write("g=" + partition + "/b.csv", "id,text\n1,oak\n");
    assertThat(words("", TEXT.withBy("g"))).containsExactly(partition + ":elm", partition + ":oak");
  }

  @Test
  void mountPointsAreFollowedAndAFolderMountedTwiceCountsOnce() throws IOException {
    tree.touch("a/day/x", "b/y", "c");
    tree.mount("/data/a", "a");
    tree.mount("/data/again", "a");
    tree.mount("/data/deep/b", "b");
    tree.mount("/data/c", "c");
    assertThat(tree.viewed("/data")).containsExactly("/data/a/day/x", "/data/c", "/data/deep/b/y");
    assertThat(tree.viewed("/data/*")).hasSize(3);
    assertThat(tree.viewed("/d*/a*/day/*")).containsExactly("/data/a/day/x");
    assertThat(tree.viewed("/*/*/*/y")).containsExactly("/data/deep/b/y");
  }
}
