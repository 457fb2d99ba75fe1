package dev.wordmill.input.internal.format.table;

import java.io.IOException;
import java.util.Arrays;

/** The {@link Shape} of each column in a sample of rows. */
final class ColumnShapes {
  private final Shape[] shapes;
  private int rows;

  ColumnShapes(int width) {
    shapes = new Shape[width];
    Arrays.fill(shapes, Shape.BLANK);
  }

  /** The shapes in the next rows that have at least {@code width} cells. */
  static ColumnShapes of(TableRows sample, int width) throws IOException {
    ColumnShapes shapes = new ColumnShapes(width);
    while (!shapes.isFull() && sample.next()) {
      if (sample.isWellFormed() && sample.cells().size() >= width) {
        shapes.add(sample.cells());
      }
    }
    return shapes;
  }

  void add(Cells row) {
    rows++;
    for (int column = 0; column < Math.min(shapes.length, row.size()); column++) {
      shapes[column] = shapes[column].with(Shape.of(row, column));
    }
  }

  /** Whether it has enough rows to go by. */
  boolean isFull() {
    return rows >= TableRows.SAMPLE_ROWS;
  }

  Shape get(int column) {
    return shapes[column];
  }
}
