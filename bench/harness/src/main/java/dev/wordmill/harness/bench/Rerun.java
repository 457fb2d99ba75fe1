package dev.wordmill.harness.bench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.results.Documents;
import dev.wordmill.results.OwnProgram;
import dev.wordmill.results.Results;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The checks of {@code wordmill reproduce}, before and after it repeats someone else's run. */
public final class Rerun {
  private Rerun() {}

  /** Refuses to write the second run over the first. */
  public static void checkApart(Path original, Path folder) throws IOException {
    Path target = Results.file(folder);
    if (Files.exists(target) && Files.isSameFile(Results.file(original), target)) {
      throw new IOException("-o names the run that is to be reproduced; name a new folder");
    }
  }

  /**
   * Combines the original run's options with the user's files and cluster. The stored settings are
   * untrusted, so anything but input and word options is refused.
   */
  static Setup setup(Results original, Setup given, boolean ownData) throws IOException {
    JobSettings stored;
    try {
      stored = StoredSettings.read(original.settings().toString());
    } catch (JsonProcessingException e) {
      throw Documents.explain(Results.FILE_NAME + ", settings", e);
    }
    if (!stored.equals(Setup.published(stored))) {
      throw new IOException(Results.FILE_NAME + ", settings: one is not an input or word option");
    }
    UsageException.unless(
        tokenizers(original.suite()).containsAll(given.publishedTokenizers()),
        "reproduce runs the run's own tokenizers, %s; give -t only for one that reads a file, or use bench"
            .formatted(String.join(", ", new TreeSet<>(tokenizers(original.suite())))));
    UsageException.unless(
        JobOptions.arguments(stored).containsAll(JobOptions.arguments(given.published())),
        "reproduce uses the run's own word options "
            + original.options()
            + "; give no others, or use bench");
    if (!original.fileDigests().equals(given.fileDigests())) {
      throw new IOException(
          "the run was made with other plug-ins or word lists; give "
              + (original.fileDigests().isEmpty()
                  ? "none"
                  : original.fileDigests().entrySet().stream()
                      .map(
                          files ->
                              files.getKey()
                                  + " with the file of SHA-256 "
                                  + String.join(" and ", files.getValue()))
                      .collect(joining(", "))));
    }
    if (original.datasets().stream().anyMatch(data -> data.manifest().isEmpty()) != ownData) {
      throw new IOException(
          ownData
              ? "the run was made on generated data; leave out --input"
              : "the run was made on a user's own data; give it with --input");
    }
    WordRules lists = given.job().words();
    return given.with(
        stored.withWords(
            stored.words().withStopwords(lists.stopwords()).withUserWords(lists.userWords())));
  }

  /** Results cannot run a program, so the user must give the run's own programs again. */
  static void checkPrograms(Results original, List<UserProgram> given) {
    Set<String> wanted = original.programs().stream().map(OwnProgram::name).collect(toSet());
    UsageException.unless(
        wanted.equals(given.stream().map(UserProgram::name).collect(toSet())),
        wanted.isEmpty()
            ? "the run timed no programs of its author's; leave out --program and --jar, or use bench"
            : "the run timed its author's own programs, which results do not hold; get them from the author, and give just these: "
                + original.programs().stream()
                    .map(one -> one.option() + " " + one.name() + "=...")
                    .collect(joining(" ")));
  }

  /** The tokenizers of a suite of jobs, or of JMH. */
  static Set<String> tokenizers(JsonNode suite) {
    Set<String> names = new HashSet<>();
    suite.findValues("tokenizers").forEach(list -> list.forEach(name -> names.add(name.asText())));
    return names;
  }

  /** The repeated run's failures and the counts that differ from the original's, a line each. */
  public static List<String> problems(Results original, Results repeated) {
    List<String> problems = new ArrayList<>(repeated.problems());
    problems.addAll(Comparison.otherAnswers(original, repeated));
    return problems;
  }
}
