package dev.wordmill.planner.calibrate;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.planner.model.MapFlow;
import dev.wordmill.planner.model.TextShape;
import dev.wordmill.results.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Finds the shape of a text in the counters of jobs on it. */
final class HistoryText {
  /** For what a history does not hold. */
  private static final double USUAL_HEAPS_EXPONENT = 0.6;

  private static final double USUAL_TOP_SHARE = 0.05;

  /**
   * Assumed log errors of the distinct words at ten times the text: with an exponent from two
   * sizes, and with the usual one.
   */
  private static final double ERROR_OF_TWO_SIZES = 0.3;

  private static final double ERROR_OF_USUAL = 0.6;

  /** Jobs on one kind of text differ by less than this factor in their words for each byte. */
  private static final double ALIKE = 1.25;

  /** The vocabulary is stated at sizes that are this factor apart. */
  private static final double STEP = 4;

  private HistoryText() {}

  /**
   * The largest job gives the sizes. One with a combiner also shows the vocabulary of a part, and
   * so how that grows.
   */
  static MeasuredText of(List<PastJob> jobs) {
    PastJob largest =
        Collections.max(
            jobs, Comparator.comparingDouble(PastJob::textBytes).thenComparing(PastJob::mode));
    double bytes = largest.textBytes();
    double words = words(largest);
    double wordBytes =
        Math.max(words, outputBytes(largest) - TextShape.BESIDE_COUNTED_WORD * words);
    TextShape.Growth whole = new TextShape.Growth(bytes, words, wordBytes);
    Optional<TextShape.Growth> part =
        jobs.stream()
            .filter(job -> job.mode() != CombinerMode.NONE)
            .map(HistoryText::ofOneRun)
            .filter(run -> run.textBytes() < bytes / 1.5 && run.words() <= words)
            .max(Comparator.comparingDouble(TextShape.Growth::textBytes));
    double halved = Math.pow(0.5, USUAL_HEAPS_EXPONENT);
    TextShape.Growth smaller =
        part.map(
                run ->
                    new TextShape.Growth(
                        run.textBytes(), run.words(), Math.min(wordBytes, run.wordBytes())))
            .orElse(new TextShape.Growth(bytes / 2, halved * words, halved * wordBytes));
    List<TextShape.Growth> growth = new ArrayList<>(List.of(smaller));
    double steps = Math.log(STEP) / Math.log(bytes / smaller.textBytes());
    for (TextShape.Growth at = whole; at.textBytes() < 1e17; ) {
      growth.add(at);
      double more = Math.pow(words / smaller.words(), steps);
      at = new TextShape.Growth(STEP * at.textBytes(), more * at.words(), more * at.wordBytes());
    }
    double stored = largest.storedBytes();
    TextShape shape =
        new TextShape(
            bytes / stored,
            0,
            0,
            PastJob.sum(largest.maps(), WordCounter.UNCUT_BYTES) > stored / 2
                ? stored / largest.maps().size()
                : 0,
            tokensPerByte(largest),
            tokenBytes(Collections.min(jobs, Comparator.comparing(PastJob::mode))),
            USUAL_TOP_SHARE,
            growth);

    DoubleSummaryStatistics density =
        jobs.stream().mapToDouble(HistoryText::tokensPerByte).summaryStatistics();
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
    return new MeasuredText(
        shape, (long) bytes, part.isPresent() ? ERROR_OF_TWO_SIZES : ERROR_OF_USUAL, warnings);
  }

  static double words(PastJob job) {
    return Math.max(
        1,
        PastJob.sum(job.reducers(), TaskCounter.REDUCE_OUTPUT_RECORDS)
            + PastJob.sum(job.reducers(), WordCounter.RARE_WORDS));
  }

  /** What the reducers wrote to any file system but their own disks. */
  static double outputBytes(PastJob job) {
    return job.reducers().stream()
        .flatMap(task -> task.counters().entrySet().stream())
        .filter(counter -> counter.getKey().matches("(?!FILE_)[A-Z0-9]+_BYTES_WRITTEN"))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  private static double tokensPerByte(PastJob job) {
    return PastJob.sum(job.maps(), WordCounter.TOKENS) / job.textBytes();
  }

  /**
   * An emitted pair has a size and a count beside its word. A mapper that sums shows only its
   * distinct words, which are longer.
   */
  private static double tokenBytes(PastJob job) {
    return Math.max(
        1,
        PastJob.sum(job.maps(), TaskCounter.MAP_OUTPUT_BYTES)
                / PastJob.sum(job.maps(), TaskCounter.MAP_OUTPUT_RECORDS)
            - 2);
  }

  /**
   * The text whose words were summed together before the shuffle: that of a table, a task, or one
   * of two spills.
   */
  private static TextShape.Growth ofOneRun(PastJob job) {
    double tasks = job.maps().size();
    double spills =
        Math.ceil(job.textBytes() / tasks / MapFlow.spillText(tokensPerByte(job), tokenBytes(job)));
    double runs =
        job.mode() == CombinerMode.IN_MAPPER
            ? PastJob.sum(job.maps(), WordCounter.TABLE_FLUSHES)
            : spills == 2 ? 2 * tasks : tasks;
    double pairs = Math.max(1, PastJob.sum(job.reducers(), TaskCounter.REDUCE_INPUT_RECORDS));
    double bytes =
        PastJob.sum(job.maps(), TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES)
            - MapFlow.BESIDE_WORD * pairs;
    return new TextShape.Growth(
        job.textBytes() / runs, pairs / runs, Math.max(pairs, bytes) / runs);
  }
}
