package dev.wordmill.planner.page;

import dev.wordmill.planner.calibrate.Validation;
import dev.wordmill.planner.calibrate.Validation.Case;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import java.util.List;
import java.util.stream.DoubleStream;

/** The planner's errors as a page. */
public final class ValidationPage {
  private ValidationPage() {}

  public static Page of(Validation validation) {
    List<Case> cases = validation.cases();
    Profile profile = validation.profile();
    Grid grid =
        Grid.of(
            "combiner",
            "slots",
            "MB",
            "predicted (s)",
            "took (s)",
            "time error %",
            "in interval",
            "shuffle error %",
            "distinct error %");
    for (Case one : cases) {
      Prediction p = one.predicted();
      grid.add(
          p.combiner(),
          one.slots(),
          Figures.of(one.bytes() / 1e6),
          Figures.of(p.wallSeconds()),
          Figures.of(one.wallSeconds()),
          Figures.points(one.timeError()),
          one.isInside() ? "yes" : "no",
          Figures.points((double) p.shuffleBytes() / one.shuffleBytes() - 1),
          Figures.points((double) p.distinctWords() / one.distinctWords() - 1));
    }
    double[] errors = cases.stream().mapToDouble(one -> Math.abs(one.timeError())).toArray();
    String finding =
        "The median error of wall time is %s%%, and the largest %s%%; %s of %s runs are inside the interval."
            .formatted(
                Figures.points(Estimate.median(DoubleStream.of(errors)).value()),
                Figures.points(DoubleStream.of(errors).max().orElseThrow()),
                cases.stream().filter(Case::isInside).count(),
                cases.size());
    return new Page(
        "Planner validation",
        List.of(finding),
        List.of(
            Section.of(
                profile.tokenizer() + " on " + validation.input(),
                "Calibrated by " + profile.source() + ".",
                grid)));
  }
}
