package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Picks the variants of a suite that can run, and says why the others cannot. */
record Lineup(Setup setup, Rival rival) {
  /** The other build, if the run times two. */
  enum Rival {
    NONE,
    /** Release 0.1.0 gives every in-mapper job both shortcuts, and no other job either. */
    WITH_FIXED_MODES,
    WITH_ALL_MODES;

    static Rival of(Install install, Scratch scratch) throws IOException, InterruptedException {
      return install.choosesShuffle(scratch) ? WITH_ALL_MODES : WITH_FIXED_MODES;
    }
  }

  /** On the user's own input if there is one, else on the suite's datasets. */
  List<Variant> of(Suite suite, @Nullable InputFiles own, Consumer<String> notes)
      throws IOException {
    List<Variant> variants = new ArrayList<>();
    Map<String, Set<String>> leftOut = new TreeMap<>();
    for (Variant variant :
        suite.variants(own == null ? -1 : own.bytes(), setup.cluster().inProcess())) {
      setup.forTokenizer(variant.tokenizer()); // Refuses a bad one before any work.
      if (own == null && variant.dataset().equals(Suite.OWN_DATA)) {
        throw new IOException(
            "an entry of the suite's jobs names no datasets; add some, or give --input");
      }
      String obstacle = obstacle(variant);
      if (obstacle == null) {
        variants.add(variant);
      } else {
        leftOut
            .computeIfAbsent(obstacle, why -> new TreeSet<>())
            .add(variant.byWordmill() ? variant.mode() : variant.program());
      }
    }
    leftOut.forEach(
        (why, names) -> notes.accept("leaving out " + String.join(", ", names) + ": " + why));
    if (own != null && suite.jobs().stream().anyMatch(entry -> entry.sizes().size() > 1)) {
      notes.accept("leaving out the suite's sizes: --input is read whole");
    }
    if (variants.isEmpty()) {
      throw new IOException("nothing in the suite can run");
    }
    return variants;
  }

  private @Nullable String obstacle(Variant variant) {
    if (variant.byWordmill()) {
      return rival == Rival.WITH_FIXED_MODES && !isFixedMode(variant)
          ? "the other build has no such mode"
          : null;
    }
    return rival == Rival.NONE
        ? Baseline.named(variant.program()).obstacle(setup)
        : "only Wordmill's builds are compared";
  }

  private boolean isFixedMode(Variant variant) {
    boolean inMapper = variant.combiner().equals(Variant.IN_MAPPER);
    return inMapper == variant.chunkCache()
        && inMapper == variant.shuffle().equals(Variant.DIRECT)
        && (!inMapper || setup.cluster().inProcess());
  }
}
