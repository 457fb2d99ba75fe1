package dev.wordmill.planner.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LeastSquaresTest {
  private static final double[] EVEN = {1, 1, 1};

  @Test
  void costsOfVeryDifferentSizesAreFoundAndWorkThatNobodyDidIsFree() {
    double[] costs =
        LeastSquares.solve(
            new double[][] {{1, 0, 1e17}, {1, 0, 2e17}, {1, 0, 4e17}},
            new double[] {6, 7, 9},
            EVEN);

    assertThat(new double[] {costs[0], costs[1], costs[2] * 1e17})
        .containsExactly(new double[] {5, 0, 1}, within(1e-9));
  }

  @Test
  void aCostThatWouldBeNegativeIsZeroAndTheOthersMakeUpForIt() {
    assertThat(
            LeastSquares.solve(
                new double[][] {{1, 1}, {1, 2}, {1, 3}}, new double[] {6, 5, 4}, EVEN))
        .containsExactly(new double[] {5, 0}, within(1e-9));
  }

  @Test
  void aRunCountsByTheSquareOfItsWeight() {
    assertThat(
            LeastSquares.solve(
                new double[][] {{1}, {1}}, new double[] {0, 10}, new double[] {3, 1}))
        .containsExactly(new double[] {1}, within(1e-9));
  }
}
