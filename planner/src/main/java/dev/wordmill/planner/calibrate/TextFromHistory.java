package dev.wordmill.planner.calibrate;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.planner.model.MapVolume;
import dev.wordmill.planner.model.TextStatistics;
import dev.wordmill.results.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Estimates a text's statistics from the counters of jobs that read it. The vocabulary is
 * extrapolated by Heaps' law, by which distinct words grow as a power of the text's size.
 */
final class TextFromHistory {
  /** Assumed where a history cannot tell. */
  private static final double ASSUMED_HEAPS_EXPONENT = 0.6;

  private static final double ASSUMED_TOP_SHARE = 0.05;

  /**
   * Assumed log errors of the vocabulary at ten times the text: with an exponent that was measured
   * between two sizes, and with the assumed one.
   */
  private static final double ERROR_OF_TWO_SIZES = 0.3;

  private static final double ERROR_OF_ASSUMED = 0.6;

  /** Jobs on one kind of text differ by less than this factor in their words for each byte. */
  private static final double ALIKE = 1.25;

  /** The vocabulary is stated at sizes that are this factor apart. */
  private static final double STEP = 4;

  private TextFromHistory() {}

  /**
   * The largest job gives one point of the growth curve. A job with a combiner gives a second,
   * since its shuffle holds the distinct words of each part of the text.
   */
  static TextEstimate of(List<PastJob> jobs) {
    PastJob largest =
        Collections.max(
            jobs, Comparator.comparingDouble(PastJob::textBytes).thenComparing(PastJob::mode));
    double bytes = largest.textBytes();
    double words = words(largest);
    double wordBytes =
        Math.max(words, largest.history().outputBytes() - TextStatistics.LINE_OVERHEAD * words);
    TextStatistics.Growth whole = new TextStatistics.Growth(bytes, words, wordBytes);
    Optional<TextStatistics.Growth> part =
        jobs.stream()
            .filter(job -> job.mode() != CombinerMode.NONE)
            .map(TextFromHistory::combinedUnit)
            .filter(run -> run.textBytes() < bytes / 1.5 && run.words() <= words)
            .max(Comparator.comparingDouble(TextStatistics.Growth::textBytes));
    double halved = Math.pow(0.5, ASSUMED_HEAPS_EXPONENT);
    TextStatistics.Growth smaller =
        part.map(
                run ->
                    new TextStatistics.Growth(
                        run.textBytes(), run.words(), Math.min(wordBytes, run.wordBytes())))
            .orElse(new TextStatistics.Growth(bytes / 2, halved * words, halved * wordBytes));
    List<TextStatistics.Growth> growth = new ArrayList<>(List.of(smaller));
    double steps = Math.log(STEP) / Math.log(bytes / smaller.textBytes());
    for (TextStatistics.Growth at = whole; at.textBytes() < 1e17; ) {
      growth.add(at);
      double more = Math.pow(words / smaller.words(), steps);
      at =
          new TextStatistics.Growth(
              STEP * at.textBytes(), more * at.words(), more * at.wordBytes());
    }
    double stored = largest.storedBytes();
    TextStatistics statistics =
        new TextStatistics(
            bytes / stored,
            0,
            0,
            largest.history().mapTotal(WordCounter.UNCUT_BYTES) > stored / 2
                ? stored / largest.maps().size()
                : 0,
            tokensPerByte(largest),
            tokenBytes(Collections.min(jobs, Comparator.comparing(PastJob::mode))),
            ASSUMED_TOP_SHARE,
            growth);

    DoubleSummaryStatistics density =
        jobs.stream().mapToDouble(TextFromHistory::tokensPerByte).summaryStatistics();
    List<String> warnings = new ArrayList<>();
    if (density.getMax() > ALIKE * density.getMin()) {
      warnings.add(
          "These jobs found from %s to %s words in each KB, so their texts or tokenizers differ; give only histories of the job that you plan."
              .formatted(Figures.of(1e3 * density.getMin()), Figures.of(1e3 * density.getMax())));
    }
    if (part.isEmpty()) {
      warnings.add(
          "The growth of the vocabulary is assumed. To measure it, add the history of a job with a combiner and several splits.");
    }
    return new TextEstimate(
        statistics,
        (long) bytes,
        part.isPresent() ? ERROR_OF_TWO_SIZES : ERROR_OF_ASSUMED,
        warnings);
  }

  static double words(PastJob job) {
    return Math.max(
        1,
        job.history().reduceTotal(TaskCounter.REDUCE_OUTPUT_RECORDS)
            + job.history().reduceTotal(WordCounter.RARE_WORDS));
  }

  private static double tokensPerByte(PastJob job) {
    return job.history().mapTotal(WordCounter.TOKENS) / job.textBytes();
  }

  /**
   * The mean size of a word: that of an emitted pair, less a byte each for its length and count. An
   * in-mapper job emits only distinct words, so it overstates this.
   */
  private static double tokenBytes(PastJob job) {
    return Math.max(
        1,
        job.history().mapTotal(TaskCounter.MAP_OUTPUT_BYTES)
                / job.history().mapTotal(TaskCounter.MAP_OUTPUT_RECORDS)
            - 2);
  }

  /**
   * The size and vocabulary of the text that was combined as one unit before the shuffle: that of
   * an in-mapper table, of a task, or of one of a task's two spills.
   */
  private static TextStatistics.Growth combinedUnit(PastJob job) {
    double tasks = job.maps().size();
    double spills =
        Math.ceil(
            job.textBytes() / tasks / MapVolume.spillText(tokensPerByte(job), tokenBytes(job)));
    double runs =
        job.mode() == CombinerMode.IN_MAPPER
            ? job.history().mapTotal(WordCounter.TABLE_FLUSHES)
            : spills == 2 ? 2 * tasks : tasks;
    double pairs = Math.max(1, job.history().reduceTotal(TaskCounter.REDUCE_INPUT_RECORDS));
    double bytes =
        job.history().mapTotal(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES)
            - MapVolume.PAIR_OVERHEAD * pairs;
    return new TextStatistics.Growth(
        job.textBytes() / runs, pairs / runs, Math.max(pairs, bytes) / runs);
  }
}
