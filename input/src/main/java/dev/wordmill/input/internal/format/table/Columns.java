package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.format.FieldSearch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that are read: those of the fields, and that of the group. */
final class Columns {
  private final int[] fields;
  private final int group;
  private final BitSet read = new BitSet();

  Columns(List<String> names, InputOptions options, InputFile file) throws InputException {
    for (String field : options.fields()) {
      add(FieldSearch.column(names, field, file));
    }
    fields = read.stream().toArray();
    group = options.by() == null ? -1 : FieldSearch.column(names, options.by(), file);
    add(group);
  }

  private void add(int column) {
    if (column >= 0) {
      read.set(column);
    }
  }

  /** In the table's order. The caller must not change them. */
  int[] fields() {
    return fields;
  }

  /** The group's column, or -1. */
  int group() {
    return group;
  }

  boolean isField(int column) {
    return Arrays.binarySearch(fields, column) >= 0;
  }

  boolean isRead(int column) {
    return read.get(column);
  }

  IntStream all() {
    return read.stream();
  }

  /** The last column that is read. A cell too many or too few after it shifts nothing. */
  int last() {
    return read.length() - 1;
  }
}
