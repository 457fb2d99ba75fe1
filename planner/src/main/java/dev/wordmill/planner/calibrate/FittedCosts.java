package dev.wordmill.planner.calibrate;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.planner.model.Profile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The part of a {@link Profile} that comes from timing jobs: the fitted costs, and the hardware
 * that they hold for. The components are the profile's.
 */
record FittedCosts(
    boolean local,
    int nodes,
    int cores,
    long memoryBytes,
    double network,
    double soloSpeed,
    Map<CombinerMode, Costs> costs,
    Map<CombinerMode, Costs> clusterCosts,
    List<Accuracy.Check> checks,
    List<String> warnings) {

  /**
   * Combines these costs with a text's statistics.
   *
   * @throws IOException if no machine could have these costs
   */
  Profile profile(String source, String tokenizer, long jarBytes, TextEstimate text)
      throws IOException {
    Profile profile =
        new Profile(
            Profile.FORMAT_VERSION,
            source,
            tokenizer,
            local,
            nodes,
            cores,
            memoryBytes,
            network,
            text.bytes(),
            jarBytes,
            soloSpeed,
            text.statistics(),
            costs,
            clusterCosts,
            new Accuracy(
                checks,
                text.wordsError(),
                Stream.concat(warnings.stream(), text.warnings().stream()).toList()));
    for (CombinerMode mode : costs.keySet()) {
      String fault = profile.impossibility(mode);
      if (fault != null) {
        throw new IOException(fault);
      }
    }
    return profile;
  }
}
