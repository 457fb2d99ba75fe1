package dev.wordmill.harness.bench;

import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.storage.OutputFile;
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
  private final OutputFile file;
  private final @Nullable Results earlier;

  /** Refuses a folder with another suite's run, or with files that the reports would replace. */
  RunFolder(Path path, Object suite) throws IOException {
    ReportFiles.claim(path);
    this.path = path;
    earlier = Files.isRegularFile(path.resolve(Results.FILE_NAME)) ? Results.read(path) : null;

    if (earlier != null && !earlier.suite().toString().equals(Documents.toTree(suite).toString())) {
      throw new IOException(path + " holds a run of another suite; name a new folder");
    }
    file = OutputFile.claim(path, Results.FILE_NAME, Results::isIn);
  }

  void save(Results run) throws IOException {
    file.write(Documents.toJson(run));
  }

  /**
   * Returns {@code start} with the successful trials of the folder's earlier run, if there is one.
   * Refuses an earlier run whose environment, options or data differ.
   */
  Results resume(Results start, Consumer<String> notes) throws IOException {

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
    List<Trial> good = earlier.trials().stream().filter(Trial::succeeded).toList();
    int retried = earlier.retriedTrials() + earlier.trials().size() - good.size();
    Results resumed =
        start
            .with(retried, good, earlier.micro())
            .withProfiles(earlier.profiles())
            .paired(earlier.pairing(), Math.max(start.plannedTrials(), good.size()));
    notes.accept(
        "keeping %s of %s trials from the run in %s"
            .formatted(resumed.finishedTrials(), resumed.plannedTrials(), path));
    return resumed;
  }
}
