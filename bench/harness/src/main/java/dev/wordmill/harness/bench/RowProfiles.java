package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.profile.ProfilerAgent;
import dev.wordmill.harness.profile.StackSamples;
import dev.wordmill.results.CpuProfile;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.OutputFile;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;

/** Adds one profiled run for each row, after the timed ones. */
final class RowProfiles {
  /** Runs a variant once, with more variables in its environment. */
  interface Starter {
    Child run(Variant variant, Map<String, String> variables)
        throws IOException, InterruptedException;
  }

  private static final int LONGEST_LABEL = 80;
  private static final int DIGEST_DIGITS = 8;

  private final Map<Variant, OutputFile> flameGraphs = new HashMap<>();
  private final ProfilerAgent agent;
  private final Consumer<String> notes;

  /** Claims the flame graphs of these variants, so that a refusal comes before any trial. */
  RowProfiles(List<Variant> variants, Path runFolder, Scratch scratch, Consumer<String> notes)
      throws IOException {
    this.notes = notes;
    agent = new ProfilerAgent(scratch);
    Path folder = runFolder.resolve(CpuProfile.FOLDER);
    for (Variant variant : variants) {
      flameGraphs.put(
          variant, OutputFile.claim(folder, fileName(variant), StackSamples::isFlameGraph));
    }
  }

  /** The digest tells apart rows whose labels differ only in what a file name cannot hold. */
  private static String fileName(Variant variant) {
    String label = variant.toString().replaceAll("\\W+", "-");
    return "%s-%s.html"
        .formatted(
            label.substring(0, Math.min(label.length(), LONGEST_LABEL)),
            DigestUtils.sha256Hex(variant + "/" + variant.bytes()).substring(0, DIGEST_DIGITS));
  }

  /** Profiles the rows that lack a profile or its flame graph, and saves the run after each. */
  Results addTo(Results timed, Starter starter, RunFolder folder)
      throws IOException, InterruptedException {
    Results run = timed;
    for (Row row : timed.rows()) {
      Variant variant = row.variant();
      OutputFile file = flameGraphs.get(variant);
      List<CpuProfile> profiles = new ArrayList<>(run.profiles());
      boolean hadOne = profiles.removeIf(profile -> profile.variant().equals(variant));
      if (file == null || (hadOne && Files.exists(file.path()))) {
        continue;
      }
      notes.accept("profiling " + variant);
      Child process = starter.run(variant, agent.variables());
      StackSamples samples = agent.take();
      if (!process.succeeded() || samples.isEmpty()) {
        notes.accept(variant + " has no profile: " + reason(process));
        continue;
      }
      file.write(samples.flameGraph(variant.toString()));
      profiles.add(new CpuProfile(variant, fileName(variant), samples.topFrames()));
      run = run.withProfiles(profiles);
      folder.save(run);
    }
    return run;
  }

  private static String reason(Child process) {
    if (process.succeeded()) {
      return "the profiler took no samples";
    }
    return process.timedOut() ? "its run took too long" : process.lastError();
  }
}
