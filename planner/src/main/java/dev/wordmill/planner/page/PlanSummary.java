package dev.wordmill.planner.page;

import dev.wordmill.planner.Plan;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Sizing;
import dev.wordmill.results.Figures;
import dev.wordmill.text.ByteSize;
import java.util.ArrayList;
import java.util.List;

/**
 * A plan's answer in sentences.
 *
 * @param kind the name of the kind of node, or nothing
 */
record PlanSummary(Plan plan, String kind) {

  List<String> sentences() {
    List<String> sentences = new ArrayList<>(List.of(answer()));

    if (plan.feasible() && plan.deadline() > 0) {
      sentences.add(rangeOfNodes());
    } else if (plan.feasible()) {
      int fewer = Sizing.fewerAndFaster(plan.planner(), plan.prediction());
      if (fewer > 0) {
        sentences.add(
            "Fewer would be faster: %s would take %s."
                .formatted(
                    count(fewer),
                    timeAndCost(plan.planner().predict(plan.prediction().combiner(), fewer))));
      }
    }
    Sizing best = plan.best();
    if (best.feasible() && best.prediction().combiner() != plan.prediction().combiner()) {
      sentences.add(
          plan.modeFixed()
              ? "You chose the combiner. With --combiner %s, %s would take %s."
                  .formatted(
                      best.prediction().combiner(),
                      count(best.prediction().nodes()),
                      timeAndCost(best.prediction()))
              : "--combiner %s would cost less, but by under %s%%, which is within the error; so the plan keeps the default."
                  .formatted(
                      best.prediction().combiner(), Figures.of(100 * (1 - Plan.WORTH_CHANGING))));
    }
    return sentences;
  }

  private String rangeOfNodes() {
    Planner planner = plan.planner();
    Planner roomy = planner.withHardware(planner.hardware().withStorageBytes(0));
    int forTime =
        Sizing.within(roomy, plan.prediction().combiner(), plan.deadline()).prediction().nodes();
    return forTime < plan.prediction().nodes()
        ? "Storage sets that number, for the data, its replicas and the job's scratch files. The deadline alone needs %s. The cost covers the job's own time, and not that of loading or keeping the data; for nodes that are hired for one job, try --store remote."
            .formatted(count(forTime))
        : "That meets %s even at the slow end of the interval. At the predicted speed it needs %s, and at the fast end %s."
            .formatted(
                Figures.time(plan.deadline()),
                count(plan.chosen().nodesExpected()),
                count(plan.chosen().nodesLow()));
  }

  private String answer() {
    Prediction job = plan.prediction();
    String cluster = count(job.nodes()) + (kind.isEmpty() ? "" : " of the kind " + kind);
    String run =
        "%s %s, for %s with --combiner %s. The bottleneck is %s."
            .formatted(
                job.nodes() == 1 ? "takes" : "take",
                timeAndCost(job),
                ByteSize.format((long) plan.planner().work().bytes()),
                job.combiner(),
                job.bottleneck());
    return switch (plan.chosen().outcome()) {
      case FITS -> cluster + " " + run;
      case TOO_SLOW ->
          "No cluster is sure to finish in %s. The smallest that reaches the best time has %s, which %s"
              .formatted(Figures.time(plan.deadline()), cluster, run);
      case TOO_LITTLE_STORAGE -> {
        int needed = Sizing.fewestWithRoom(plan.planner(), job.combiner());
        yield "The job does not fit on %s: the fullest would hold %s, and may use %s%% of its %s. %s"
            .formatted(
                cluster,
                ByteSize.format(job.nodeStorageBytes()),
                Figures.of(100 * Hardware.FULLEST),
                ByteSize.format(plan.planner().hardware().storageBytes()),
                needed > 0
                    ? "It fits on " + count(needed) + "."
                    : "No number of nodes helps; raise --storage.");
      }
    };
  }

  private static String count(int nodes) {
    return nodes == 1 ? "1 node" : nodes + " nodes";
  }

  private String timeAndCost(Prediction job) {
    return "%s (%s to %s), at a cost of %s"
        .formatted(
            Figures.time(job.wallSeconds()),
            Figures.time(job.wallSecondsLow()),
            Figures.time(job.wallSecondsHigh()),
            plan.planner().hardware().price() > 0
                ? Figures.of(job.cost())
                : Figures.of(job.nodeHours()) + " node-hours");
  }
}
