package dev.wordmill.planner.calibrate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.job.CombinerMode;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeSweepTest {
  @ParameterizedTest
  @CsvSource({"10, 1 4 8", "0.1, 1 4 16 32", "0, 1 4 16 64 256 1024"})
  void itGrowsFasterWhileRunsAreShortAndStopsAtALongOneOrAtItsTop(double perByte, String sizes)
      throws Exception {
    SizeSweep.Sampler run =
        bytes -> new Observation(0, 0, 0, 0, 5 + perByte * (double) bytes, 0, 0);

    assertThat(
            new SizeSweep(1, 2, 3)
                .run(run).keySet().stream().map(String::valueOf).collect(joining(" ")))
        .isEqualTo(sizes);
  }

  @Test
  void theRunWithFewerPairsIsCopiesOfASmallerRun() {
    assertThat(SizeSweep.withFewerPairs(new TreeSet<>(List.of(1L, 4L, 16L, 32L)), 2))
        .isEqualTo(new CalibrationJob(CombinerMode.IN_MAPPER, null, 4, 4, 2, 2));
  }
}
