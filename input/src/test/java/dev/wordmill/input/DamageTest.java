package dev.wordmill.input;

import static dev.wordmill.input.Inputs.LENIENT;
import static dev.wordmill.input.Inputs.pack;
import static dev.wordmill.input.Inputs.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.format.Formats;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.WordLists;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {0, 3})
  void badBytesAreRefusedWithTheirOffsetOrReplaced(long splitSize) throws IOException {
    Path file =
        Inputs.write(folder.resolve("a.txt"), "good day café au lait".getBytes("ISO-8859-1"));
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, splitSize, Scope.CHUNK))
        .hasMessageContainingAll("a.txt, byte 12:", "--encoding", "--lenient");
    assertThat(read(file, LENIENT, splitSize, Scope.CHUNK))
        .isEqualTo(
            new Inputs.Read(
                List.of("au", "caf\uFFFD", "day", "good", "lait"),
                Map.of(Damage.Kind.BAD_BYTES, 1L)));
  }

  @ParameterizedTest
  @ValueSource(strings = {".gz", ".bz2", ".zst", ".snappy", ".lz4", ".deflate"})
  void anArchiveCutAtAnyByteIsRefused(String suffix) throws IOException {
    byte[] member = pack(suffix, "one two three\n".getBytes(UTF_8));
    Path file = folder.resolve("a" + suffix);
    for (int length = 1; length < member.length; length++) {
      Inputs.write(file, member);
      Files.write(file, Arrays.copyOf(member, length), StandardOpenOption.APPEND);
      assertThatThrownBy(
              () -> read(file, InputOptions.DEFAULT, 11, Scope.LINE), "cut at %s", length)
          .hasMessageContaining("cut short or corrupt");
      assertThat(read(file, LENIENT, 11, Scope.LINE).damage())
          .containsOnlyKeys(Damage.Kind.CORRUPT_ARCHIVES);
    }
  }

  @Test
  void noChangedByteOfBzip2LosesWordsSilently() throws IOException {
    byte[] member = pack(".bz2", "one two\n".getBytes(UTF_8));
    byte[] both = ByteBuffer.allocate(2 * member.length).put(member).put(member).array();
    for (int at = 0; at < both.length; at++) {
      byte[] damaged = both.clone();
      damaged[at] ^= 0x10;
      Inputs.Read read =
          read(Inputs.write(folder.resolve("a.bz2"), damaged), LENIENT, 30, Scope.LINE);
      assertThat(
              !read.damage().isEmpty() || read.words().equals(List.of("one", "one", "two", "two")))
          .as("byte %s", at)
          .isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"CHUNK, 0", "CHUNK, 1000000", "LINE, 3000000"})
  void aRunAtTheLimitIsKeptAndALongerOneIsNot(Scope scope, long splitSize) throws IOException {
    String run = "x".repeat(BlockSplitter.LONGEST_RUN);
    Path file = Inputs.write(folder.resolve("a"), "a " + run + " b");
    assertThat(read(file, InputOptions.DEFAULT, splitSize, scope).words()).hasSize(3);
    Inputs.write(file, "a " + run + "x b");
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, splitSize, scope))
        .hasMessageContainingAll("byte 2:", "8 MiB");
    assertThat(read(file, LENIENT, splitSize, scope))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.OVERLONG_TEXT, 1L)));
  }

  @Test
  void aLongLineIsStreamedUnlessAPatternNeedsItWhole() throws IOException {
    Path file = Inputs.write(folder.resolve("a"), ("x".repeat(999) + " ").repeat(18_000));
    assertThat(read(file, InputOptions.DEFAULT, 0, Scope.LINE).words()).hasSize(18_000);
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 0, Scope.WHOLE_LINE))
        .hasMessageContainingAll("byte 0:", "16 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {".gz", ".bz2"})
  void zerosMayFollowAnArchive(String suffix) throws IOException {
    byte[] member = pack(suffix, "elm oak\n".getBytes(UTF_8));
    Path file =
        Inputs.write(folder.resolve("a" + suffix), Arrays.copyOf(member, member.length + 200_000));
    assertThat(read(file, InputOptions.DEFAULT, 70_000, Scope.CHUNK).words())
        .containsExactly("elm", "oak");
  }

  @ParameterizedTest
  @CsvSource({".gz, '\n'", ".bz2, '\n'", ".gz, '<!-- 0.2 s -->\r\n'"})
  void textAfterAnArchiveIsOnlyRemarked(String suffix, String text) throws IOException {
    Path file = Inputs.write(folder.resolve("a" + suffix), pack(suffix, "a b".getBytes(UTF_8)));
    Files.writeString(file, text, StandardOpenOption.APPEND);
    assertThat(read(file, InputOptions.DEFAULT, 0, Scope.CHUNK))
        .isEqualTo(new Inputs.Read(List.of("a", "b"), Map.of(Damage.Kind.TRAILING_BYTES, 1L)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.snappy.parquet", "a.ORC", "a.avro", "a.wet", "a.gz", "a.bz2", "a.zst"})
  void aFileOfNoBytesIsAFaultIfItsNamePromisesASignature(String name) throws IOException {
    Inputs.write(folder.resolve("words"), "elm");
    for (String harmless : List.of("000001_0", "a.txt", "a.csv", "a.jsonl", "part-0.snappy")) {
      Files.createFile(folder.resolve(harmless));
    }
    assertThat(read(folder, InputOptions.DEFAULT, 0, Scope.CHUNK).words()).containsExactly("elm");
    Files.createFile(folder.resolve(name));
    assertThatThrownBy(() -> read(folder, InputOptions.DEFAULT, 0, Scope.CHUNK))
        .hasMessageContainingAll(name + ": it has no bytes", "--lenient");
    assertThat(read(folder, LENIENT, 0, Scope.CHUNK).words()).containsExactly("elm");
    assertThat(Formats.notes(InputFiles.list(List.of(folder.toString()), Inputs.CONF), LENIENT))
        .anySatisfy(note -> assertThat(note.toString()).contains("of no bytes", name));
  }

  @ParameterizedTest
  @ValueSource(bytes = {0, '\n', 'x', -1})
  void aLaterGzipMemberWhoseStartIsLostIsAFault(byte filler) throws IOException {
    byte[] member = pack(".gz", "one two\n".getBytes(UTF_8));
    for (int lost = 1; lost <= member.length - 4; lost++) {
      byte[] both = ByteBuffer.allocate(2 * member.length).put(member).put(member).array();
      Arrays.fill(both, member.length, member.length + lost, filler);
      Path file = Inputs.write(folder.resolve("a.gz"), both);
      assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 0, Scope.LINE), "%s lost", lost)
          .hasMessageContaining("cut short or corrupt");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".gz", ".bz2", ".zst", ".Z"})
  void whatIsNamedAsAnArchiveAndIsNoneIsSaidToBeWhatItIs(String suffix) throws IOException {
    Path file = Inputs.write(folder.resolve("a.txt" + suffix), "elm oak\n");
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 3, Scope.CHUNK))
        .hasMessageContainingAll("holds plain text", "take the extension off");
    assertThat(read(file, LENIENT, 3, Scope.CHUNK))
        .isEqualTo(new Inputs.Read(List.of("elm", "oak"), Map.of(Damage.Kind.MISNAMED_FILES, 1L)));
    Inputs.write(file, "PK\3\4 and more");
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 3, Scope.CHUNK))
        .hasMessageContaining("a zip archive");
  }

  @Test
  void gzipsExtraFieldMayHoldAnything() throws IOException {
    byte[] member = pack(".gz", "elm\n".getBytes(UTF_8));
    member[3] = 4;
    byte[] extra =
        ByteBuffer.allocate(member.length + 5)
            .put(member, 0, 10)
            .put(new byte[] {3, 0, 9, 9, 9})
            .put(member, 10, member.length - 10)
            .array();
    Path file =
        Files.write(Inputs.write(folder.resolve("a.gz"), extra), extra, StandardOpenOption.APPEND);
    assertThat(read(file, InputOptions.DEFAULT, 0, Scope.CHUNK).words())
        .containsExactly("elm", "elm");
  }

  @Test
  void zstdMayStartWithAFrameToSkip() throws IOException {
    Path file = Inputs.write(folder.resolve("part-0"), "P*M\30\4\0\0\0skip");
    Files.write(file, pack(".zst", "elm".getBytes(UTF_8)), StandardOpenOption.APPEND);
    assertThat(read(file, InputOptions.DEFAULT, 5, Scope.CHUNK).words()).containsExactly("elm");
  }

  /** A block's table of these symbols spells the marker that starts a block. */
  @ParameterizedTest
  @ValueSource(longs = {0, 13, 40, 90})
  void aBzip2MarkerMayOccurByChance(long splitSize) throws IOException {
    String text = "BCGIOQSTWZ]^ acfgiklo\n";
    Path file = Files.createFile(folder.resolve("a.bz2"));
    for (int i = 0; i < 4; i++) {
      Files.write(file, pack(".bz2", text.getBytes(UTF_8)), StandardOpenOption.APPEND);
    }
    assertThat(read(file, InputOptions.DEFAULT, splitSize, Scope.CHUNK))
        .isEqualTo(new Inputs.Read(Inputs.words(text.repeat(4)), Map.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".bz2", ".gz"})
  void aTarIsRefusedByNameHoweverLongItsFirstName(String suffix) throws IOException {
    byte[] tar = ("n".repeat(100) + "\0".repeat(157) + "ustar\0").getBytes(UTF_8);
    Path file = Inputs.write(folder.resolve("backup"), pack(suffix, tar));
    assertThatThrownBy(() -> read(file, LENIENT, 0, Scope.CHUNK))
        .hasMessageContaining("a tar archive");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain words", "สวัสดีครับยินดีต้อนรับสู่ประเทศไทยและกรุงเทพมหานคร\n"})
  void utf16WithNoBomIsNotMisread(String text) throws IOException {
    Path file = Inputs.write(folder.resolve("a"), text.getBytes("UTF-16LE"));
    assertThatThrownBy(() -> read(file, InputOptions.DEFAULT, 0, Scope.CHUNK))
        .hasMessageContaining("--encoding UTF-16LE");
  }

  @Test
  void aWordListIsReadAsSavedOrRefusedWithItsLine() throws IOException {
    Path list = Inputs.write(folder.resolve("list"), "\uFEFFthe \r\n\r\n的".getBytes("UTF-16LE"));
    assertThat(WordLists.read(list)).containsExactly("the", "的");
    Inputs.write(list, "a\ncafé\n".getBytes("ISO-8859-1"));
    assertThatThrownBy(() -> WordLists.read(list)).hasMessageContaining("list, line 2:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%PDF-1.7", "PK\3\4"})
  void aDocumentIsRefusedWhateverItsName(String start) throws IOException {
    Path file = Inputs.write(folder.resolve("slides"), start + " and more of it");
    assertThatThrownBy(() -> read(file, LENIENT, 0, Scope.CHUNK))
        .hasMessageContaining("not plain text");
  }
}
