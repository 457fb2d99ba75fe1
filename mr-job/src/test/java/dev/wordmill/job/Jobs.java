package dev.wordmill.job;

import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.WordRules;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Runs the real job for tests. */
public final class Jobs {
  private Jobs() {}

  public static JobSettings settings(String tokenizer, Path... inputs) {
    return JobSettings.of(WordRules.of(tokenizer), Stream.of(inputs).map(Path::toString).toList());
  }

  /** The counts, with properties given as keys and values in turn. */
  public static Map<String, Long> count(JobSettings settings, String... properties)
      throws Exception {
    Configuration conf = new Configuration();
    for (int i = 0; i < properties.length; i += 2) {
      conf.set(properties[i], properties[i + 1]);
    }
    Map<String, Long> result = new LinkedHashMap<>();
    new JobRunner(conf).count(settings, counts -> result.putAll(counts.toMap()));
    return result;
  }

  public static Map<String, Long> tally(List<String> words) {
    return words.stream().collect(Collectors.groupingBy(word -> word, Collectors.counting()));
  }
}
