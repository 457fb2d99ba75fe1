package dev.wordmill.job.run;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.cluster.ProgressLines;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.internal.client.Execution;
import dev.wordmill.job.internal.client.FinishedJob;
import dev.wordmill.job.internal.client.Publication;
import dev.wordmill.job.internal.client.ReportBuilder;
import dev.wordmill.job.options.PropertyNames;
import dev.wordmill.storage.Scratch;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.jspecify.annotations.Nullable;

/**
 * Runs the job from input names to finished counts, on whatever a configuration describes. A
 * cluster gets copies of the files that are on this machine, and needs {@code mapreduce.job.jar}.
 *
 * <p>If finished counts cannot be published or read, they are kept, and the exception says where.
 */
public final class JobRunner {
  /** Reads the counts of a run before they are removed. */
  public interface CountReader {
    void read(Counts counts) throws IOException;
  }

  private final Configuration base;
  private InputStream standardInput = System.in;
  private @Nullable DoubleConsumer progress;
  private Consumer<String> news = line -> {};
  private Consumer<Counters> counters = all -> {};

  public JobRunner(Configuration conf) {
    NamelessUser.logIn();
    base = conf;
  }

  /** Reads the input {@code -} from this stream, and leaves it open. */
  public JobRunner withStandardInput(InputStream in) {
    standardInput = in;
    return this;
  }

  /** Tells {@code progress} the share of the work that is done, from 0 to 1. */
  public JobRunner onProgress(DoubleConsumer progress) {
    this.progress = progress;
    return this;
  }

  /**
   * Tells {@code news} what happens, a line at a time: a cluster's application ID and tracking URL,
   * why the job waits, and the cause of each retry. Without {@link #onProgress}, it gets lines of
   * progress too.
   */
  public JobRunner onNews(Consumer<String> news) {
    this.news = news;
    return this;
  }

  /** Hands over Hadoop's counters when the job has succeeded. */
  public JobRunner onCounters(Consumer<Counters> counters) {
    this.counters = counters;
    return this;
  }

  /** Hands the counts to {@code reader}, and keeps nothing. */
  public JobReport count(JobSettings settings, CountReader reader)
      throws IOException, InterruptedException {
    return run(settings, null, false, reader);
  }

  /**
   * Writes the counts to a folder, as Hadoop does, and then hands them to {@code reader}.
   *
   * @param overwrite whether an earlier job's output may be replaced, once this one has succeeded
   */
  public JobReport writeTo(
      JobSettings settings, String output, boolean overwrite, CountReader reader)
      throws IOException, InterruptedException {
    return run(settings, output, overwrite, reader);
  }

  private JobReport run(
      JobSettings settings, @Nullable String outputName, boolean overwrite, CountReader reader)
      throws IOException, InterruptedException {
    long started = System.nanoTime();
    PropertyNames.check(base);
    Tokenizers tokenizers = Tokenizers.load(base.getClassLoader());
    tokenizers.check(settings.words());
    try (Scratch scratch = Scratch.create()) {
      Cluster cluster = Cluster.of(base).forJob();
      Publication output = new Publication(cluster, settings, outputName, overwrite, scratch);
      Execution job = new Execution(cluster, settings, tokenizers, standardInput, scratch);
      output.checkHoldsNone(job.input());
      FinishedJob finished =
          job.run(
              output.prepare(),
              new ProgressLines(cluster, news, progress == null),
              requireNonNullElse(progress, done -> {}));
      counters.accept(finished.outcome().counters());
      try {
        ReportBuilder meter = new ReportBuilder(finished, PropertyNames.unheeded(base));
        long drafted = System.nanoTime();
        Counts counts = output.publish();
        long ended = System.nanoTime();
        JobReport report = meter.report((ended - started) / 1e9, (ended - drafted) / 1e9);
        reader.read(counts);
        return report;
      } catch (IOException | OutOfMemoryError e) {
        if (output.isAtRisk()) {
          throw output.keepAfter(e);
        }
        throw e;
      }
    }
  }
}
