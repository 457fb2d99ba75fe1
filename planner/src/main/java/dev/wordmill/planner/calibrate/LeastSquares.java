package dev.wordmill.planner.calibrate;

import java.util.stream.IntStream;
import org.apache.commons.math3.linear.DiagonalMatrix;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * Weighted least squares for coefficients that cannot be negative. It is a greedy active-set
 * method, so it only approximates the optimum of non-negative least squares.
 */
final class LeastSquares {
  private LeastSquares() {}

  /**
   * The cost of each kind of work that best explains the times. If some come out negative, the
   * worst is set to 0, and the rest are fitted again. Work that no run did costs 0.
   *
   * @param work for each run, how much it did of each kind
   * @param weights for each run, what its error is multiplied by
   */
  static double[] solve(double[][] work, double[] seconds, double[] weights) {
    RealMatrix weighing = new DiagonalMatrix(weights);
    RealMatrix matrix = weighing.multiply(MatrixUtils.createRealMatrix(work));
    RealVector times = weighing.operate(MatrixUtils.createRealVector(seconds));
    // Scale each column to unit length, or the SVD would take the intercept for rounding error
    // beside a column of billions.
    double[] scales = new double[matrix.getColumnDimension()];
    for (int i = 0; i < scales.length; i++) {
      double norm = matrix.getColumnVector(i).getNorm();
      scales[i] = norm > 0 ? 1 / norm : 0;
      matrix.setColumnVector(i, matrix.getColumnVector(i).mapMultiply(scales[i]));
    }
    while (true) {
      RealVector scaled = new SingularValueDecomposition(matrix).getSolver().solve(times);
      if (scaled.getMinValue() > -1e-9) {
        return IntStream.range(0, scales.length)
            .mapToDouble(i -> Math.max(0, scaled.getEntry(i)) * scales[i])
            .toArray();
      }
      scales[scaled.getMinIndex()] = 0;
      matrix.setColumn(scaled.getMinIndex(), new double[work.length]);
    }
  }
}
