package dev.wordmill.datasets.train;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import dev.wordmill.tokenizers.training.GapClassifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** LIBLINEAR's squared-hinge support vector machine (SVM), with a fixed seed. */
final class SvmClassifier implements GapClassifier {
  private static final int PASSES = 20;

  /** For each feature, the node for one occurrence of it. Gaps share these, to save memory. */
  private final List<Feature> once = new ArrayList<>();

  private final List<Feature[]> gaps = new ArrayList<>();
  private final BitSet cuts = new BitSet();

  @Override
  public void add(int[] features, boolean boundary) {
    while (once.size() < features[features.length - 1]) {
      once.add(new FeatureNode(once.size() + 1, 1));
    }
    cuts.set(gaps.size(), boundary);
    gaps.add(counted(features));
  }

  private Feature[] counted(int[] sorted) {
    List<Feature> nodes = new ArrayList<>();
    for (int from = 0, to = 0; from < sorted.length; from = to) {
      while (to < sorted.length && sorted[to] == sorted[from]) {
        to++;
      }
      nodes.add(
          to == from + 1 ? once.get(sorted[from] - 1) : new FeatureNode(sorted[from], to - from));
    }
    return nodes.toArray(Feature[]::new);
  }

  @Override
  public double[] fit(double cost) {
    Problem problem = new Problem();
    problem.l = gaps.size();
    problem.n = once.size();
    problem.bias = -1;
    problem.x = gaps.toArray(Feature[][]::new);
    problem.y =
        IntStream.range(0, gaps.size()).mapToDouble(gap -> cuts.get(gap) ? 1 : -1).toArray();
    Parameter parameter = new Parameter(SolverType.L2R_L2LOSS_SVC_DUAL, cost, 0.1, PASSES);
    parameter.setRandom(new Random(1));
    Linear.disableDebugOutput();
    // With the labels 1 and -1, a positive sum always stands for 1.
    return Linear.train(problem, parameter).getFeatureWeights();
  }
}
