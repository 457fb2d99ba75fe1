package dev.wordmill.planner;

import static dev.wordmill.planner.Plans.PROFILE;
import static dev.wordmill.planner.Plans.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealDataTest {
  /** Calibrated on gzip files of 100 bytes. */
  private static final Profile GZIP =
      with(PROFILE, "text", with(PROFILE.text(), "fileBytes", 100.0));

  @TempDir Path folder;

  private RealData listed() throws IOException {
    Cluster cluster = Cluster.at(Cluster.Address.NONE, conf -> {});
    return RealData.of(
        InputFiles.list(List.of(folder.toString()), cluster.conf()),
        new Setup(JobOptions.BLANK, List.of(), Map.of(), cluster, Tokenizers.load()));
  }

  @ParameterizedTest
  @CsvSource({"9000, 0, 100", "9000, 3, 3000", "50, 0, 50"})
  void filesThatCannotBeSplitAreAsLargeAsTheSamplesUnlessTheirNumberIsGiven(
      long size, int files, double each) throws IOException {
    assertThat(RealData.ofSize(size, files).workload(GZIP, null).fileBytes()).isEqualTo(each);
    assertThat(RealData.ofSize(size, files).workload(PROFILE, null).fileBytes()).isZero();
  }

  @Test
  void plainFilesAreTakenToBeInHdfsAndNeedAPlainSample() throws IOException {
    Files.writeString(folder.resolve("a"), "one two");
    Files.writeString(folder.resolve("b"), "three");

    assertThat(listed().workload(PROFILE, null)).isEqualTo(new Workload(12, 0, Store.HDFS, 2));
    assertThat(listed().workload(PROFILE, Store.REMOTE).store()).isEqualTo(Store.REMOTE);
    assertThatThrownBy(() -> listed().workload(GZIP, null))
        .hasMessageStartingWith("--input can be split, but the sample cannot");
  }

  @Test
  void aGzipFileAmongPlainOnesIsKnownByItsBytes() throws IOException {
    Files.writeString(folder.resolve("plain"), "word ".repeat(99));
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("packed")))) {
      out.write("word".getBytes(UTF_8));
    }

    assertThat(listed().workload(GZIP, null).fileBytes())
        .isEqualTo((double) Files.size(folder.resolve("packed")));
    assertThatThrownBy(() -> listed().workload(PROFILE, null))
        .hasMessageContaining("packed cannot be split, but the sample can");
  }

  @Test
  void emptyInputIsRefused() throws IOException {
    Files.createFile(folder.resolve("a"));

    assertThatThrownBy(this::listed).hasMessageStartingWith("--input is empty");
  }
}
