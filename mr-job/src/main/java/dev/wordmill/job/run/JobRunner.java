package dev.wordmill.job.run;

import dev.wordmill.job.JobProperties;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.TaskNotes;
import dev.wordmill.job.WordCountJob;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.input.InputException;
import dev.wordmill.job.input.InputFile;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Locations;
import dev.wordmill.job.input.StandardInput;
import dev.wordmill.job.local.LocalEngine;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * Runs the job from input names to finished counts, on whatever a configuration describes. A
 * cluster gets copies of the files that are on this machine, and needs {@code mapreduce.job.jar}.
 */
public final class JobRunner {
  /** Reads the counts of a run before they are removed. */
  public interface CountReader {
    void read(Counts counts) throws IOException;
  }

  private final Configuration base;
  private DoubleConsumer progress = done -> {};

  public JobRunner(Configuration conf) {
    base = conf;
  }

  /** Tells {@code progress} the share of the work that is done, from 0 to 1. */
  public JobRunner onProgress(DoubleConsumer progress) {
    this.progress = progress;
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
      JobSettings given, @Nullable String outputName, boolean overwrite, CountReader reader)
      throws IOException, InterruptedException {
    long started = System.nanoTime();
    Tokenizers.load(base.getClassLoader()).check(given.words());
    try (Scratch scratch = Scratch.create()) {
      Configuration conf = LocalEngine.prepare(base);
      OutputFolder output =
          outputName == null ? null : new OutputFolder(outputName, overwrite, conf);
      JobSettings settings =
          given.withInputs(StandardInput.spool(given.inputs(), scratch.path(), conf));
      InputFiles input = InputFiles.list(settings.inputs(), conf);
      if (output != null) {
        output.checkHoldsNone(input);
      }
      input.requireField(settings.input(), conf);
      Workspace space = Workspace.in(workFolder(output, scratch, conf), scratch, conf);
      if (LocalEngine.isLocal(conf)) {
        LocalEngine.tune(conf, scratch.path(), settings.splitSize(), input.bytes());
      } else if (!Locations.isLocal(space.counts())
          && input.files().stream().anyMatch(InputFile::isLocal)) {
        settings = settings.withInputs(space.upload(input));
      }
      JobProperties.setNotesFolder(space.notes(), conf);
      Job job = WordCountJob.create(conf, settings, space.counts());
      TaskNotes tasks = new TaskNotes(space.notes(), conf);
      JobWatch.Phases phases = submit(job, tasks, space, scratch);

      if (output != null) {
        output.commit(space.counts(), scratch);
      }
      JobMeter meter = new JobMeter(job);
      List<String> notes = new ArrayList<>(input.notes(settings.input()));
      meter.notes(tasks).forEach(note -> notes.add(space.withOriginalNames(note)));

      JobReport report = meter.report(input, (System.nanoTime() - started) / 1e9, phases, notes);
      reader.read(new Counts(output == null ? space.counts() : output.path(), conf));
      return report;
    }
  }

  /** Beside the output where the tasks can write there, so that a rename finishes the job. */
  private static Path workFolder(@Nullable OutputFolder output, Scratch scratch, Configuration conf)
      throws IOException {
    boolean local = LocalEngine.isLocal(conf);
    if (output != null && (local || !Locations.isLocal(output.path()))) {
      return output.path().getParent();
    }
    return local ? Locations.of(scratch.path()) : FileSystem.get(conf).getHomeDirectory();
  }

  private JobWatch.Phases submit(Job job, TaskNotes tasks, Workspace space, Scratch scratch)
      throws IOException, InterruptedException {
    // Local tasks look for plug-ins where the thread that submits them does.
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(base.getClassLoader());
    try {
      job.submit();
      scratch.onClose(job::close);
      scratch.onClose(() -> JobWatch.stop(job));
      return JobWatch.await(job, tasks, progress);
    } catch (ClassNotFoundException e) {
      throw new IOException("the configuration names a missing class: " + e.getMessage(), e);
    } catch (InputException e) {
      throw new InputException(space.withOriginalNames(String.valueOf(e.getMessage())), e);
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }
}
