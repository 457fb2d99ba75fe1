package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.Tree.Access;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.kit.SharedData;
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

/** Delta tables are read by their logs, and the other table formats are refused. */
class LakeTablesTest {
  private static final String PROTOCOL = "{'protocol':{'minReaderVersion':1,'minWriterVersion':2}}";
  private static final String METADATA =
      "{'metaData':{'id':'1','format':{'provider':'parquet','options':{}},'schemaString':"
          + "'{~type~:~struct~,~fields~:[{~name~:~Lang~,~type~:~string~,~nullable~:true,~metadata~:{}},"
          + "{~name~:~text~,~type~:~string~,~nullable~:true,~metadata~:{}}]}',"
          + "'partitionColumns':['Lang'],'configuration':{}}}";

  private static final List<String> CURRENT =
      List.of("lake/t/Lang=a%3Ab/c d", "lake/t/Lang=en/new", "lake/t/Xy/prefixed");

  @TempDir Path folder;
  private Tree tree;

  private static String add(String path, String lang) {
    return "{'add':{'path':'%s','partitionValues':{'Lang':%s},'size':5,'modificationTime':1,'dataChange':true}}"
        .formatted(path, lang == null ? "null" : "'" + lang + "'");
  }

  private static String remove(String path) {
    return "{'remove':{'path':'%s','dataChange':true}}".formatted(path);
  }

  private void commit(String table, int version, String... actions) throws IOException {
    tree.write(
        "%s/_delta_log/%020d.json".formatted(table, version),
        String.join("\n", actions).replace('\'', '"').replace("~", "\\\"") + "\n");
  }

  @BeforeEach
  void writeTable() throws IOException {
    tree = new Tree(folder);
    tree.touch(CURRENT.toArray(String[]::new));
    tree.touch("lake/t/Lang=en/old", "lake/t/Lang=de/old", "lake/t/Xy/uncommitted");
    tree.touch("lake/t/_change_data/change");
    commit("lake/t", 0, PROTOCOL, METADATA, add("Lang=en/old", "en"), add("Lang=de/old", "de"));
    commit(
        "lake/t",
        1,
        remove("Lang=en/old"),
        remove("Lang=de/old"),
        add("Lang=en/new", "en"),
        add("Lang=a%253Ab/c%20d", "a:b"),
        add("Xy/prefixed", null));
  }

  @ParameterizedTest
  @EnumSource
  void aTableGivesItsCurrentFilesHoweverItIsNamed(Access access) throws IOException {
    for (String name : List.of("lake/t", "lake/t/", "lake", "", "lake/*", "lake/t/*", "l*/t/*/*")) {
      assertThat(tree.read(access, name)).as(name).isEqualTo(CURRENT);
    }
    assertThat(tree.read(access, "lake/t", "lake/t/Lang=en")).isEqualTo(CURRENT);
    assertThat(tree.list(access, InputOptions.DEFAULT, "lake").notes().get(0))
        .startsWith("read version 1 of the Delta table")
        .endsWith("lake/t; files passed over as not current: 3");
  }

  @ParameterizedTest
  @EnumSource
  void aPartitionGivesItsCurrentFiles(Access access) throws IOException {
    assertThat(tree.read(access, "lake/t/Lang=en")).containsExactly("lake/t/Lang=en/new");
    assertThat(tree.read(access, "lake/t/Lang=en/*")).containsExactly("lake/t/Lang=en/new");
    assertThat(tree.read(access, "lake/t/Lang=de")).isEmpty();
    tree.touch("lake/t/Zz/more");
    commit("lake/t", 2, add("Zz/more", "de"));
    assertThat(tree.read(access, "lake/t/Lang=de")).containsExactly("lake/t/Zz/more");
  }

  @Test
  void aLinkOrMountPointIntoATableIsSeenThrough() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("lake/t/Lang=en"));
    assertThat(tree.read(Access.LOCAL, "link")).containsExactly("link/new");
    tree.mount("/en", "lake/t/Lang=en");
    assertThat(tree.viewed("/en")).containsExactly("/en/new");
  }

  @ParameterizedTest
  @EnumSource
  void whatTheShellMakesOfAStarIsTheTable(Access access) throws IOException {
    tree.touch("lake/t/old-in-root");
    String[] names =
        List.of(
                "Lang=a%3Ab",
                "Lang=de", "Lang=en", "Xy", "_change_data", "_delta_log", "old-in-root")
            .stream()
            .map(name -> "lake/t/" + name)
            .toArray(String[]::new);
    assertThat(tree.read(access, names)).isEqualTo(CURRENT);
    assertThat(
            tree.read(
                access, "lake/t/Lang=en/new", "lake/t/Lang=en/old", "lake/t/_delta_log/0.json"))
        .containsExactlyInAnyOrderElementsOf(CURRENT);
  }

  @Test
  void aFileOrAnotherFolderThatIsNamedOutrightIsReadAsItIs() throws IOException {
    assertThat(tree.read(Access.LOCAL, "lake/t/Lang=de/old")).containsExactly("lake/t/Lang=de/old");
    assertThat(tree.list(Access.LOCAL, InputOptions.DEFAULT, "lake/t/Lang=de/old").notes())
        .singleElement()
        .asString()
        .contains("whether or not their rows are still in the table");
    assertThat(tree.read(Access.LOCAL, "lake/t/_delta_log")).hasSize(2);
    assertThat(tree.read(Access.LOCAL, "lake/t/_change_data")).hasSize(1);
  }

  @Test
  void theLogGivesThePartitionValues() throws IOException {
    assertThat(tree.list(Access.LOCAL, InputOptions.DEFAULT.withBy("lang"), "lake").files())
        .map(InputFile::group)
        .containsExactly("a:b", "en", "");
  }

  @Test
  void aShallowCloneGivesTheFilesThatItBorrows() throws IOException {
    String borrowed = folder.resolve("lake/t/Lang=de/old").toUri().toString();
    commit("clone", 0, PROTOCOL, METADATA, add(borrowed, "de"));
    assertThat(tree.read(Access.LOCAL, "clone")).containsExactly("lake/t/Lang=de/old");
    tree.touch("clone/Lang=en/own");
    commit("clone", 1, add("Lang=en/own", "en"));
    for (String glob : List.of("clone/*", "clone/Lang=*/*")) {
      assertThat(tree.read(Access.LOCAL, glob))
          .containsExactly("clone/Lang=en/own", "lake/t/Lang=de/old");
    }
    assertThat(tree.read(Access.LOCAL, "clone/Lang=e*")).containsExactly("clone/Lang=en/own");
    assertThat(tree.read(Access.LOCAL, "clone/Lang=en", "clone/_delta_log")).hasSize(2);
    assertThat(tree.read(Access.LOCAL, "clone", "lake/t/Lang=de/old")).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource
  void aSparkStreamsOutputGivesItsCommittedFiles(Access access) throws IOException {
    tree.touch("s/d=1/a", "s/d=1/retried", "s/d=2/b", "s/d=2/c", "s/_ck/offsets");
    String entry = "\n{\"path\":\"hdfs://elsewhere/s/%s\",\"action\":\"add\"}";
    tree.write(
        "s/_spark_metadata/9.compact", "v1" + entry.formatted("d=1/a") + entry.formatted("d=2/b"));
    tree.write("s/_spark_metadata/10", "v1" + entry.formatted("d=2/c"));
    List<String> committed = List.of("s/d=1/a", "s/d=2/b", "s/d=2/c");
    assertThat(tree.read(access, "s")).isEqualTo(committed);
    assertThat(tree.read(access, "s/_ck", "s/_spark_metadata", "s/d=1", "s/d=2"))
        .isEqualTo(committed);
    assertThat(tree.read(access, "s/d=1")).containsExactly("s/d=1/a");
    tree.write("s/_spark_metadata/12", "v1");
    assertRefused(access, "s", "Spark stream", "batch 11 is missing");
  }

  @ParameterizedTest
  @EnumSource
  void aMissingFileOrCommitIsRefused(Access access) throws IOException {
    Files.delete(folder.resolve("lake/t/Lang=en/new"));
    assertRefused(access, "lake", "version 1 of the Delta table", "Lang=en/new");
    assertRefused(access, "lake/t/*/*", "version 1 of the Delta table", "Lang=en/new");
    assertThat(tree.read(access, "lake/t/Lang=a*/*")).hasSize(1);
    assertThat(tree.read(access, "lake/t/Lang=a%3Ab")).hasSize(1);
    commit("lake/t", 3, remove("Lang=en/new"));
    assertRefused(access, "lake", "Delta table whose log cannot be read");
  }

  @Test
  void columnMappingAndUnknownFeaturesAreRefusedByName() throws IOException {
    commit(
        "lake/t",
        2,
        "{'protocol':{'minReaderVersion':2,'minWriterVersion':5}}",
        METADATA.replace(
            "'configuration':{}", "'configuration':{'delta.columnMapping.mode':'name'}"));
    assertRefused(Access.LOCAL, "lake", "Delta table with column mapping", "export");
    commit(
        "lake/t",
        3,
        "{'protocol':{'minReaderVersion':3,'minWriterVersion':7,'readerFeatures':['teleport'],'writerFeatures':['teleport']}}");
    assertRefused(Access.LOCAL, "lake", "Delta table", "teleport", "export");
  }

  @Test
  void deletionVectorsAreRefusedOnlyWhereAFileHasOne() throws IOException {
    commit(
        "lake/t",
        2,
        "{'protocol':{'minReaderVersion':3,'minWriterVersion':7,'readerFeatures':['deletionVectors'],'writerFeatures':['deletionVectors']}}",
        remove("Lang=en/new"),
        add("Lang=en/new", "en")
            .replace(
                "'size'",
                "'deletionVector':{'storageType':'i','pathOrInlineDv':'00000','sizeInBytes':4,'cardinality':1},'size'"));
    assertRefused(Access.LOCAL, "lake", "Delta table with deletion vectors", "export");
    assertThat(tree.read(Access.LOCAL, "lake/t/Lang=a%3Ab")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "an Iceberg, metadata/v1.metadata.json, data/day=1/a",
    "an Iceberg, metadata/00003-5c1f-77.gz.metadata.json, data/0101/a",
    "a Hudi, .hoodie/hoodie.properties, asia/india/a",
    "a Paimon, manifest/manifest-list-5c1f-77-0, day=1/bucket-0/a",
    "a Hive ACID, delete_delta_0000002_0000002_0000/bucket_00000, delta_0000001_0000001_0000/bucket_00000",
    "a Hive ACID, base_0000002_v0000019/000000_0, delta_0000001_0000001/000000_0"
  })
  void otherFormatsAreRefusedUnlessAFileIsNamed(String format, String marker, String data)
      throws IOException {
    tree.touch("db/t/" + marker, "db/t/" + data);
    String partition = Path.of("db/t/" + data).getParent().toString();
    for (Access access : Access.values()) {
      for (String name : List.of("db", "db/t", "db/t/*", partition, partition + "/*")) {
        assertRefused(access, name, "db/t is " + format + " table", "name its current data files");
      }
      assertThat(tree.read(access, "db/t/" + data)).containsExactly("db/t/" + data);
    }
  }

  @ParameterizedTest
  @EnumSource
  void foldersThatOnlyLookLikeTablesAreRead(Access access) throws IOException {
    String[] names = {
      "d/base_1/bucket_1",
      "d/delta_20260101_20260131/a",
      "d/manifest",
      "d/metadata/a.txt.metadata.json"
    };
    tree.touch(names);
    assertThat(tree.read(access, "d")).containsExactly(names);
  }

  /** Delta Kernel wrote its checkpoint, and the commits before that have expired. */
  @Test
  void aLogMayStartWithACheckpoint() throws IOException {
    InputOptions options = InputOptions.DEFAULT.withField("text").withBy("lang");
    assertThat(Inputs.read(Path.of("src/test/resources/delta"), options, 0, Scope.CHUNK).words())
        .containsExactly("de:Eiche", "en:elm", "en:oak", "en:oak");
  }

  @Test
  void realTablesAreReadOrRefused() throws IOException {
    InputOptions names = InputOptions.DEFAULT.withField("name");
    assertThat(Inputs.read(SharedData.path("files/delta"), names, 0, Scope.CHUNK).words())
        .isEqualTo(Inputs.words("Ada Bob Borb Carl Claire Dave Emily Kate Steve"));
    Path partition = SharedData.path("files/delta/birthday=2023-12-29");
    assertThat(Inputs.read(partition, names.withBy("birthday"), 0, Scope.CHUNK).words())
        .containsExactly("2023-12-29:Carl", "2023-12-29:Emily");
    assertThatThrownBy(() -> Inputs.text(SharedData.path("files/delta-deletion-vectors"), names))
        .hasMessageContaining("deletion vectors");
    assertThatThrownBy(() -> Inputs.text(SharedData.path("files/hive-acid"), names))
        .hasMessageContaining("Hive ACID");
  }

  private void assertRefused(Access access, String name, String... words) {
    assertThatThrownBy(() -> tree.read(access, name))
        .as(name)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(words);
  }
}
