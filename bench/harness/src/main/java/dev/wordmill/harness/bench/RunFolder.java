package dev.wordmill.harness.bench;

import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folder that a run goes into, with the earlier run that it may hold. */
final class RunFolder {
  private final Path path;
  private final @Nullable Results earlier;

  /** Refuses a folder with another suite's run, or with files that the reports would replace. */
  RunFolder(Path path, Object suite) throws IOException {
    checkOwn(path);
    this.path = path;
    earlier = Files.exists(path.resolve(Results.FILE_NAME)) ? Results.read(path) : null;
    if (earlier != null && !earlier.suite().toString().equals(Documents.toTree(suite).toString())) {
      throw new IOException(path + " holds a run of another suite; name a new folder");
    }
  }

  /** Reports may be replaced only beside the data that they were made from. */
  private static void checkOwn(Path folder) throws IOException {
    for (String report : Report.FILE_NAMES) {
      if (Files.exists(folder.resolve(report))
          && !Files.exists(folder.resolve(Results.FILE_NAME))) {
        throw new IOException(
            "%s would be replaced, and with no %s it is not a run's; name a new folder"
                .formatted(folder.resolve(report), Results.FILE_NAME));
      }
    }
  }

  /** A run with no trials yet, given the earlier run's good ones if it was made the same way. */
  Results resume(Results start, Consumer<String> notes) throws IOException {
    Files.createDirectories(path);
    if (earlier == null) {
      return start;
    }
    List<String> changes = new ArrayList<>(earlier.differences(start));
    if (!Bench.digests(earlier).equals(Bench.digests(start))) {
      changes.add("other data");
    }
    if (!changes.isEmpty()) {
      throw new IOException(
          path + " holds a run that cannot be resumed " + changes + "; name a new folder");
    }
    List<Trial> good =
        earlier.trials().stream().filter(trial -> trial.status() == Trial.Status.OK).toList();
    int retried = earlier.retriedTrials() + earlier.trials().size() - good.size();
    Results resumed = start.with(retried, good, earlier.micro());
    notes.accept(
        "keeping %s of %s trials from the run in %s"
            .formatted(resumed.finishedTrials(), resumed.plannedTrials(), path));
    return resumed;
  }
}
