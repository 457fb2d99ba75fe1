package dev.wordmill.datasets.sample;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.Count;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.apache.hadoop.conf.Configuration;

/**
 * The statistics of an input. Words are counted by the job; scripts and growth come from a sample.
 *
 * @param zipfExponent how steeply frequency falls with rank, over the 10,000 most frequent words
 * @param heapsExponent how distinct words grow with size
 * @param notes what the user should know of the input, a line each
 */
public record CorpusStatistics(
    long bytes,
    long textBytes,
    long tokens,
    long distinctWords,
    double zipfExponent,
    double heapsExponent,
    Map<String, Double> scripts,
    List<String> notes) {

  private static final int RANKS = 10_000;
  private static final long SAMPLE_BYTES = 32 << 20;

  /** Profiles inputs that can be read twice. */
  public static CorpusStatistics of(JobSettings settings, Configuration conf)
      throws IOException, InterruptedException {
    SimpleRegression zipf = new SimpleRegression();
    JobReport job =
        new JobRunner(conf)
            .count(
                settings,
                counts -> {
                  List<Count> top = counts.top(RANKS);
                  // Ranks are taken in equal ratios, or the tail would outweigh the head.
                  for (int rank = 1; rank <= top.size(); rank += 1 + rank / 10) {
                    zipf.addData(Math.log(rank), Math.log((double) top.get(rank - 1).count()));
                  }
                });
    Sample sample =
        Sample.take(
            InputFiles.list(settings.inputs(), settings.input(), conf),
            settings.input(),
            SAMPLE_BYTES,
            conf);
    Tokenizers registry = Tokenizers.load(conf.getClassLoader());
    Vocabulary vocabulary = Vocabulary.of(sample, registry.cutter(settings.words()));
    return new CorpusStatistics(
        job.inputBytes(),
        job.textBytes(),
        job.tokens(),
        job.distinctWords(),
        zipf.getN() < 2 ? 0 : Math.abs(zipf.getSlope()),
        vocabulary.heapsExponent(),
        sample.scripts().shares(),
        job.notes());
  }
}
