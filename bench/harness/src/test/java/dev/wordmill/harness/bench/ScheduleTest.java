package dev.wordmill.harness.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.results.Documents;
import dev.wordmill.results.Environment;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScheduleTest {
  private static final String TWO_VARIANTS = "jobs: [{datasets: en, combiners: [none, hadoop]}]";

  @TempDir Path folder;
  private final List<String> progress = new ArrayList<>();

  /** It goes on from what its folder holds, and tells of each trial before it runs that. */
  private Schedule.Side side(String name, Suite suite, BiConsumer<Variant, Integer> told)
      throws IOException {
    Results empty =
        new Results(
            Results.FORMAT_VERSION,
            Documents.toTree(suite),
            Documents.toTree(Map.of()),
            Map.of(),
            Map.of(),
            new Environment(Map.of(), Map.of()),
            List.of(),
            6,
            0,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            "");
    RunFolder own = new RunFolder(folder.resolve(name), suite);
    return new Schedule.Side(
        own.resume(empty, note -> {}),
        (variant, round) -> {
          told.accept(variant, round);
          return new Trial(
              variant,
              round,
              Trial.Status.OK,
              "",
              Map.of("wallSeconds", 1.0),
              Map.of(),
              Map.of(),
              "");
        },
        own);
  }

  private Results run(Suite suite, Schedule.Side... sides) throws Exception {
    return Schedule.run(
            List.of(sides),
            suite.variants(Suite.GENERATED, Target.LOCAL),
            suite,
            (trial, done, total, left) -> progress.add(done + "/" + total))
        .get(0);
  }

  @Test
  void twoSidesTimeEachVariantOneAfterTheOtherAndTakeTurnsToGoFirst() throws Exception {
    Suite suite = Suite.parse("s", "trials: 4\njobs: [{datasets: en}]");
    StringBuilder order = new StringBuilder();

    run(
        suite,
        side("a", suite, (variant, round) -> order.append('a')),
        side("b", suite, (variant, round) -> order.append('b')));
    assertThat(order).hasToString("ab" + "baabbaab");
  }

  /** A side of a pair whose trials take the supplied times. */
  private Schedule.Side pairedSide(
      String name, Suite suite, ToDoubleBiFunction<Variant, Integer> seconds) throws IOException {
    Schedule.Side plain = side(name, suite, (variant, round) -> {});
    return new Schedule.Side(
        plain.start().paired("pair", 0),
        (variant, round) ->
            new Trial(
                variant,
                round,
                Trial.Status.OK,
                "",
                Map.of("wallSeconds", seconds.applyAsDouble(variant, round)),
                Map.of(),
                Map.of(),
                ""),
        plain.folder());
  }

  @Test
  void roundsAreAddedUpToALimitForTheRowsThatAreInconclusive() throws Exception {
    Suite suite = Suite.parse("s", "trials: 3\n" + TWO_VARIANTS);
    Results run =
        run(
            suite,
            pairedSide(
                "a",
                suite,
                (variant, round) ->
                    variant.combiner().equals("none") ? Math.pow(2, round % 2) : 1.5),
            pairedSide("b", suite, (variant, round) -> 1.5));
    assertThat(run.rows()).extracting(row -> row.trials().size()).containsExactly(24, 3);
    assertThat(run.problems()).isEmpty();
    assertThat(run.plannedTrials()).isEqualTo(27);
  }

  @Test
  void anInterruptedRunResumesWithoutRepeatingATrial() throws Exception {
    Suite suite = Suite.parse("s", "trials: 3\n" + TWO_VARIANTS);
    List<Integer> rounds = new ArrayList<>();
    BiConsumer<Variant, Integer> stopsOnce =
        (variant, round) -> {
          rounds.add(round);
          if (rounds.size() == 5) {
            throw new IllegalStateException("stopped");
          }
        };

    assertThatThrownBy(() -> run(suite, side("a", suite, stopsOnce))).hasMessage("stopped");
    Results resumed = run(suite, side("a", suite, stopsOnce));
    assertThat(rounds).containsExactly(0, 1, 1, 2, 2, 0, 2, 3, 3);
    assertThat(progress).containsExactly("1/6", "2/6", "3/6", "4/6", "5/6", "6/6");
    assertThat(resumed.rows()).hasSize(2).allMatch(row -> row.trials().size() == 3);
  }

  @Test
  void theSeedDecidesTheOrderOfEachRound() throws Exception {
    assertThat(order("a", 1))
        .isEqualTo(order("b", 1))
        .isNotEqualTo(order("c", 2))
        .contains("nh", "hn", "hh");
  }

  private String order(String name, int seed) throws Exception {
    Suite suite = Suite.parse("s", "trials: 8\nseed: " + seed + "\n" + TWO_VARIANTS);
    StringBuilder order = new StringBuilder();
    run(suite, side(name, suite, (variant, round) -> order.append(variant.combiner().charAt(0))));
    return order.toString();
  }

  @Test
  void theWarmUpIsOnTheSmallestInputAndIsNotKept() throws Exception {
    Suite suite = Suite.parse("s", "trials: 1\njobs: [{datasets: en, sizes: [9KB, 1KB, 5KB]}]");
    List<Long> sizes = new ArrayList<>();

    assertThat(
            run(suite, side("a", suite, (variant, round) -> sizes.add(variant.bytes()))).trials())
        .hasSize(3);
    assertThat(sizes).hasSize(4).startsWith(1000L);
  }
}
