package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.function.DoubleUnaryOperator;

/** A job's combiner mode, costs and data: all that does not depend on the hardware. */
record PlannedJob(CombinerMode mode, Costs costs, TextStatistics text, Workload work) {
  double textBytes() {
    return work.bytes() * text.expansion();
  }

  double words() {
    return text.words(textBytes());
  }

  double outputBytes() {
    return text.outputBytes(textBytes());
  }

  PlannedJob withMoreWords(DoubleUnaryOperator factor) {
    return new PlannedJob(mode, costs, text.withMoreWords(factor), work);
  }
}
