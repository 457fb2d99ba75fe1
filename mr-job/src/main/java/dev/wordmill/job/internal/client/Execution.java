package dev.wordmill.job.internal.client;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.ProgressLines;
import dev.wordmill.cluster.Uploads;
import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.internal.handover.Handover;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.run.JobFailedException;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;

/** Runs one job, from the names of its input to a draft of its counts. */
public final class Execution {
  private final Cluster cluster;
  private final JobSettings settings;
  private final Tokenizers tokenizers;
  private final Scratch scratch;
  private final Handover handover;
  private final InputFiles input;
  private final Map<String, String> clusterFacts;

  /** Lists and checks the input, and reaches the cluster, so that these fail before any writing. */
  public Execution(
      Cluster cluster,
      JobSettings settings,
      Tokenizers tokenizers,
      InputStream standardInput,
      Scratch scratch)
      throws IOException {
    this.cluster = cluster;
    this.settings = settings;
    this.tokenizers = tokenizers;
    this.scratch = scratch;
    handover = Handover.to(cluster, settings, tokenizers, scratch);
    input = handover.list(standardInput);
    BlockReader.requireField(input, settings.input(), cluster.conf());
    clusterFacts = cluster.facts();
  }

  public InputFiles input() {
    return input;
  }

  /** Submits the job, and waits until it has drafted its counts in the workspace. */
  public FinishedJob run(Workspace space, ProgressLines news, DoubleConsumer progress)
      throws IOException, InterruptedException {
    Configuration conf = cluster.conf();
    Uploads uploads = new Uploads(space);
    TaskNotes tasks = TaskNotes.in(space.resolve("notes"), conf);
    handover.send(input);
    InputFiles reachable = cluster.prepare(input, settings.splitSize(), uploads, scratch);
    WordCountJob job = new WordCountJob(cluster, settings, tokenizers, reachable, space.draft());
    try {
      JobWatch.Outcome outcome =
          new JobWatch(cluster, job, tasks, space, news).run(scratch, progress);
      return new FinishedJob(
          this, clusterFacts, job, outcome, new Counts(space.draft(), conf), tasks, uploads);
    } catch (InputException e) {
      throw new InputException(uploads.withOriginalNames(String.valueOf(e.getMessage())), e);
    } catch (JobFailedException e) {
      reachable.checkWhole(); // If a mapped file was truncated, a task may fail anywhere.
      throw e;
    }
  }

  Cluster cluster() {
    return cluster;
  }

  /** The stored bytes of the input, with all of a stream that the tasks have read. */
  long inputBytes() {
    return input.bytes() + handover.streamedBytes();
  }

  List<String> openingNotes() {
    return InputNotes.of(input, settings, tokenizers, cluster.conf());
  }
}
