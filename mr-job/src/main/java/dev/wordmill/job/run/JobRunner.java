package dev.wordmill.job.run;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.Property;
import dev.wordmill.input.internal.files.InputFiles;
import dev.wordmill.input.internal.read.BlockReader;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.SortOrder;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.internal.PropertyNames;
import dev.wordmill.job.internal.cluster.Cluster;
import dev.wordmill.job.internal.cluster.Uploads;
import dev.wordmill.job.internal.hadoop.NamelessUser;
import dev.wordmill.job.internal.mapreduce.CountOutputFormat;
import dev.wordmill.job.internal.mapreduce.JobMeter;
import dev.wordmill.job.internal.mapreduce.JobNews;
import dev.wordmill.job.internal.mapreduce.JobWatch;
import dev.wordmill.job.internal.mapreduce.OpeningNotes;
import dev.wordmill.job.internal.mapreduce.TaskNotes;
import dev.wordmill.job.internal.mapreduce.WordCountJob;
import dev.wordmill.job.internal.merge.CountSorter;
import dev.wordmill.job.internal.output.OutputFolder;
import dev.wordmill.job.internal.output.OutputFolder.Existing;
import dev.wordmill.job.internal.output.Reasons;
import dev.wordmill.job.internal.output.Scratch;
import dev.wordmill.job.internal.output.Workspace;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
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

  /** The counts of a shorter local job are not kept when they cannot be handed over. */
  private static final Duration CHEAP = Duration.ofMinutes(1);

  private final Configuration base;
  private @Nullable DoubleConsumer progress;
  private Consumer<String> news = line -> {};
  private Consumer<Counters> counters = all -> {};

  public JobRunner(Configuration conf) {
    NamelessUser.logIn();
    base = conf;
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
    Tokenizers.load(base.getClassLoader()).check(settings.words());
    try (Scratch scratch = Scratch.create()) {
      Cluster cluster = Cluster.of(base).forJob();
      Configuration conf = cluster.conf();
      OutputFolder output =
          outputName == null
              ? null
              : OutputFolder.claim(
                  outputName, overwrite ? Existing.JOB_OUTPUT : Existing.NOTHING, conf);
      InputFiles input = cluster.inputOf(settings, scratch);
      if (output != null) {
        output.checkHoldsNone(input);
      }
      BlockReader.requireField(input, settings.input(), conf);

      Map<String, String> size = cluster.facts();
      Workspace target = output == null || output.isOnStore() ? null : output.prepare(scratch);
      Workspace space = cluster.workspace(target, scratch);
      boolean direct =
          output != null
              && settings.sort() == SortOrder.WORD
              && output.takeDirectly(space, scratch);
      Uploads uploads = new Uploads(space);

      String separator = output == null ? "\t" : CountOutputFormat.separator(conf);
      if (output == null || settings.sort() == SortOrder.COUNT) {
        Property.OUTPUT_SEPARATOR.unset(conf); // The reader expects tabs.
      }
      TaskNotes tasks = TaskNotes.in(space.resolve("notes"), conf);
      InputFiles reachable = cluster.prepare(settings, input, uploads, scratch);
      WordCountJob job = new WordCountJob(cluster, settings, reachable, space.draft());
      JobWatch.Outcome outcome;
      try {
        outcome =
            new JobWatch(cluster, job, tasks, space, new JobNews(cluster, news, progress == null))
                .run(settings, scratch, requireNonNullElse(progress, done -> {}));
      } catch (InputException e) {
        throw new InputException(uploads.withOriginalNames(String.valueOf(e.getMessage())), e);
      } catch (JobFailedException e) {
        reachable.checkWhole(); // The JVM may report a cut mapped file anywhere in the task.
        throw e;
      }

      counters.accept(outcome.counters());
      boolean published = direct;
      try {
        JobMeter meter =
            new JobMeter(cluster, size, job, outcome, new Counts(space.draft(), conf), tasks);
        List<String> notes = new ArrayList<>(OpeningNotes.of(input, settings, conf));
        notes.addAll(PropertyNames.unheeded(base));
        meter.notes().forEach(note -> notes.add(uploads.withOriginalNames(note)));
        if (settings.sort() == SortOrder.COUNT) {
          CountSorter.sortDraft(space, settings.input().isGrouped(), separator, conf);
        }
        if (output != null && !direct) {
          Workspace near = requireNonNullElse(target, space);
          copy(space, near, conf);
          output.publish(near, scratch);
          published = true;
        }
        JobReport report = meter.report(input, (System.nanoTime() - started) / 1e9, notes);
        reader.read(new Counts(output == null ? space.draft() : output.path(), conf));
        return report;
      } catch (IOException | OutOfMemoryError e) {
        boolean cheap =
            cluster.inProcess() && output == null && System.nanoTime() - started < CHEAP.toNanos();
        if (published || cheap) {
          throw e;
        }
        String reason =
            e instanceof IOException fault ? Reasons.withFile(fault) : "Java ran out of memory";
        throw new IOException(
            "%s. The finished counts are in %s".formatted(reason, space.keep()), e);
      }
    }
  }

  /** Brings a cluster's counts to an output on this machine. */
  private static void copy(Workspace from, Workspace to, Configuration conf) throws IOException {
    if (from.equals(to)) {
      return;
    }
    FileSystem fs = from.draft().getFileSystem(conf);
    for (FileStatus file : fs.listStatus(from.draft())) {
      try (InputStream in = fs.open(file.getPath());
          OutputStream out = to.create(new Path(to.draft(), file.getPath().getName()))) {
        in.transferTo(out);
      }
    }
  }
}
