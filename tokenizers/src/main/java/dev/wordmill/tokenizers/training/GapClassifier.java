package dev.wordmill.tokenizers.training;

/**
 * Learns a linear model of which gaps between characters are word boundaries. The caller supplies
 * it, so that the job jar needs no machine-learning library.
 */
public interface GapClassifier {
  /**
   * Adds a gap. Its features are numbered from 1 and sorted, and each is listed as often as it
   * occurs.
   */
  void add(int[] features, boolean boundary);

  /**
   * The weight of each feature, with that of feature 1 first. A positive sum stands for a boundary.
   *
   * @param cost the regularization parameter C: a lower one keeps the weights smaller
   */
  double[] fit(double cost);
}
