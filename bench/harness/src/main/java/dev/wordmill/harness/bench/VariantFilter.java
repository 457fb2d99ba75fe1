package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.results.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Picks the variants of a suite that can run, and tells the user why the others cannot.
 *
 * @param twoBuilds whether the run times another build too, as {@code --against} does
 */
record VariantFilter(Setup setup, Target target, boolean twoBuilds) {
  /**
   * The variants are on {@code own}, the user's input, or on the suite's datasets if that is null.
   */
  List<Variant> runnable(Suite suite, @Nullable InputFiles own, Consumer<String> notes)
      throws IOException {
    List<Variant> variants = new ArrayList<>();
    Map<String, Set<String>> leftOut = new TreeMap<>();
    for (Variant variant : suite.variants(own == null ? Suite.GENERATED : own.bytes(), target)) {
      setup.forTokenizer(variant.tokenizer()); // Refuses a bad one before any work.
      if (own == null && variant.dataset().equals(Suite.OWN_DATA)) {
        throw new IOException(
            "an entry of the suite's jobs names no datasets; add some, or give --input");
      }
      String obstacle = obstacle(variant);
      if (obstacle == null) {
        variants.add(variant);
      } else {
        leftOut.computeIfAbsent(obstacle, why -> new TreeSet<>()).add(variant.program());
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

  /** Why a variant cannot run, or null if it can. Only baselines are ever left out. */
  private @Nullable String obstacle(Variant variant) {
    if (variant.byWordmill()) {
      return null;
    } else if (twoBuilds) {
      return "only Wordmill's builds are compared";
    }
    return target == Target.LOCAL
        ? Baseline.named(variant.program()).obstacle(setup)
        : "baselines run only on this machine";
  }
}
