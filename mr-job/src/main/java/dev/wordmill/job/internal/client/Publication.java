package dev.wordmill.job.internal.client;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.SortOrder;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.internal.merge.CountSorter;
import dev.wordmill.storage.OutputFolder;
import dev.wordmill.storage.OutputFolder.Existing;
import dev.wordmill.storage.Reasons;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Takes a job's counts from their draft to the user's output folder, if there is one. */
public final class Publication {
  /** A shorter local job is cheap to run again, so its counts are not kept after a failure. */
  private static final Duration CHEAP = Duration.ofMinutes(1);

  private final long started = System.nanoTime();
  private final Cluster cluster;
  private final Configuration conf;
  private final JobSettings settings;
  private final @Nullable OutputFolder output;
  private final String separator;
  private final Scratch scratch;

  /** The workspace on the output's file system, and the one that the tasks write. */
  private @Nullable Workspace nearOutput;

  private @Nullable Workspace draft;
  private boolean published;

  /** Claims the output folder, and writes nothing yet. With no name, the counts stay a draft. */
  public Publication(
      Cluster cluster,
      JobSettings settings,
      @Nullable String name,
      boolean overwrite,
      Scratch scratch)
      throws IOException {
    this.cluster = cluster;
    this.settings = settings;
    this.scratch = scratch;
    conf = cluster.conf();
    output =
        name == null
            ? null
            : OutputFolder.claim(name, overwrite ? Existing.JOB_OUTPUT : Existing.NOTHING, conf);
    separator = output == null ? "\t" : JobProperty.OUTPUT_SEPARATOR.get(conf, "\t");
  }

  /** Refuses an output that would replace one of the job's inputs. */
  public void checkHoldsNone(InputFiles input) throws IOException {
    if (output != null) {
      output.checkHoldsNone(() -> input.files().stream().map(InputFile::path).iterator());
    }
  }

  /** Creates the workspace in which the job drafts its counts. */
  public Workspace prepare() throws IOException {
    nearOutput = output == null || output.isOnStore() ? null : output.prepare(scratch);
    Workspace space = cluster.workspace(nearOutput, scratch);
    draft = space;
    if (output == null || settings.sort() == SortOrder.COUNT) {
      JobProperty.OUTPUT_SEPARATOR.unset(conf); // The draft is read back, which needs tabs.
    } else {
      published = output.takeDirectly(space, scratch);
    }
    return space;
  }

  /** Sorts the finished draft if the settings ask for that, and moves it into the output folder. */
  public Counts publish() throws IOException {
    Workspace space = requireNonNull(draft);
    if (settings.sort() == SortOrder.COUNT) {
      CountSorter.sortDraft(space, settings.input().isGrouped(), separator, conf);
    }
    if (output != null && !published) {
      Workspace near = requireNonNullElse(nearOutput, space);
      if (!near.equals(space)) {
        copy(space, near);
      }
      output.publish(near, scratch);
      published = true;
    }
    return new Counts(output == null ? space.draft() : output.path(), conf);
  }

  /** Brings a cluster's counts to an output on this machine. */
  private void copy(Workspace from, Workspace to) throws IOException {
    FileSystem fs = from.draft().getFileSystem(conf);
    for (FileStatus file : fs.listStatus(from.draft())) {
      try (InputStream in = fs.open(file.getPath());
          OutputStream out = to.create(new Path(to.draft(), file.getPath().getName()))) {
        in.transferTo(out);
      }
    }
  }

  /** Whether finished counts would be lost with the scratch, and are worth keeping. */
  public boolean isAtRisk() {
    boolean cheap =
        cluster.inProcess() && output == null && System.nanoTime() - started < CHEAP.toNanos();
    return !published && !cheap;
  }

  /** Keeps the finished draft after a failure, and returns an exception that says where it is. */
  public IOException keepAfter(Throwable failure) throws IOException {
    String reason =
        failure instanceof IOException fault ? Reasons.withFile(fault) : "Java ran out of memory";
    return new IOException(
        "%s. The finished counts are in %s".formatted(reason, requireNonNull(draft).keep()),
        failure);
  }
}
