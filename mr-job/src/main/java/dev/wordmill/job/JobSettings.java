package dev.wordmill.job;

import dev.wordmill.job.input.InputOptions;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;

/**
 * What to count, and how.
 *
 * @param inputs files, folders, globs or Hadoop URIs
 * @param reducers the number of reducers, or 0 to leave it to the configuration
 * @param splitSize the bytes for each map task, or 0 to suit the cores or the file system
 */
public record JobSettings(
    List<String> inputs,
    InputOptions input,
    WordRules words,
    CombinerMode combiner,
    int reducers,
    long splitSize) {

  public JobSettings {
    inputs = List.copyOf(inputs);
    if (reducers < 0 || splitSize < 0) {
      throw new IllegalArgumentException("reducers and split size cannot be negative");
    }
  }

  /** The defaults, with these rules and inputs. */
  public static JobSettings of(WordRules words, List<String> inputs) {
    return new JobSettings(inputs, InputOptions.DEFAULT, words, CombinerMode.IN_MAPPER, 0, 0);
  }

  public JobSettings withInputs(List<String> inputs) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }

  public JobSettings withInput(InputOptions input) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }

  public JobSettings withCombiner(CombinerMode combiner) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }

  public JobSettings withReducers(int reducers) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }

  public JobSettings withSplitSize(long splitSize) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }
}
