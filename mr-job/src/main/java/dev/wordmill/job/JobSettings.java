package dev.wordmill.job;

import dev.wordmill.input.InputOptions;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to count, and how. This one value describes a job everywhere: each of its components, and
 * those of {@code input} and {@code words}, is an option of {@code count} and of the job jar.
 *
 * @param inputs files, folders, globs or Hadoop URIs
 * @param shuffle null for {@link ShuffleMode#usual}
 * @param reducers the number of reducers, or 0 to leave it to the configuration
 * @param splitSize the bytes for each map task, or 0 to suit the cores or the file system
 * @param minCount the least count of a word that is written
 */
public record JobSettings(
    List<String> inputs,
    InputOptions input,
    WordRules words,
    CombinerMode combiner,
    @Nullable ShuffleMode shuffle,
    int reducers,
    long splitSize,
    int minCount,
    SortOrder sort) {

  public JobSettings {
    inputs = List.copyOf(inputs);
    if (reducers < 0 || splitSize < 0) {
      throw new IllegalArgumentException("reducers and split size cannot be negative");
    }
  }

  /** The defaults, with these rules and inputs. */
  public static JobSettings of(WordRules words, List<String> inputs) {
    return new JobSettings(
        inputs, InputOptions.DEFAULT, words, CombinerMode.IN_MAPPER, null, 0, 0, 1, SortOrder.WORD);
  }

  public JobSettings withInputs(List<String> inputs) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withInput(InputOptions input) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withWords(WordRules words) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withCombiner(CombinerMode combiner) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withShuffle(@Nullable ShuffleMode shuffle) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withReducers(int reducers) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withSplitSize(long splitSize) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withMinCount(int minCount) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }

  public JobSettings withSort(SortOrder sort) {
    return new JobSettings(
        inputs, input, words, combiner, shuffle, reducers, splitSize, minCount, sort);
  }
}
