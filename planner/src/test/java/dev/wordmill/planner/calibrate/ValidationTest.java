package dev.wordmill.planner.calibrate;

import static dev.wordmill.planner.Plans.PROFILE;
import static dev.wordmill.planner.Plans.planner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.page.ValidationPage;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidationTest {
  @TempDir Path folder;

  private InputFiles files(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      Files.writeString(folder.resolve("%02d".formatted(i)), "x".repeat(i + 1));
    }
    return InputFiles.list(List.of(folder.toString()), new Configuration());
  }

  @ParameterizedTest
  @CsvSource({
    "10000000, 1000000",
    "100000000, 4000000",
    "1000000000, 20000000",
    "9000000000, 32000000"
  })
  void plainTextIsCalibratedOnATenthToAFiftiethWithinTheUsualLimit(long bytes, long sample) {
    assertThat(ValidationRuns.sampleBytes(bytes)).isEqualTo(sample);
  }

  @Test
  void otherInputIsCalibratedOnEveryTenthFile() throws IOException {
    assertThatThrownBy(() -> ValidationRuns.everyTenth(files(9)))
        .hasMessageContaining("give 10 or more");
    assertThat(ValidationRuns.everyTenth(files(25)).files())
        .extracting(InputFile::length)
        .containsExactly(6L, 16L);
  }

  @Test
  void aClusterIsRefusedSinceThePredictionsAreForOneMachine() throws IOException {
    Cluster cluster =
        Cluster.at(
            new Cluster.Address(null, Map.of("mapreduce.framework.name", "yarn"), null),
            conf -> {});
    Setup setup = new Setup(JobOptions.BLANK, List.of(), Map.of(), cluster, Tokenizers.load());

    assertThatThrownBy(
            () -> Validation.run(List.of(folder.resolve("absent").toString()), setup, done -> {}))
        .hasMessageEndingWith("leave out --cluster");
  }

  @Test
  void thePageGivesTheMedianAndLargestErrorAndTheRunsInsideTheirIntervals() {
    Prediction plan = planner(1e9).predict(CombinerMode.NONE, 1);
    List<Validation.Case> cases =
        Stream.of(1.02, 0.9, 4.0)
            .map(times -> new Validation.Case(1, 1, plan, plan.wallSeconds() / times, 1, 1))
            .toList();

    assertThat(ValidationPage.of(new Validation(2, "text", PROFILE, cases)).findings())
        .containsExactly(
            "The median error of wall time is 10.0%, and the largest 300.0%; 2 of 3 runs are inside the interval.");
  }
}
