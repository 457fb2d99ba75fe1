package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.ParquetSchema.Leaf;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.RowGroup;

/** Columns of a Parquet file. A range has the row groups whose middles lie in it. */
final class ParquetContainer implements Container {
  private final Format.Source source;
  private final ParquetFooter footer;
  private final List<Leaf> leaves;
  private final RowRanges<RowGroup> rowGroups;
  private final List<ParquetColumn> selected = new ArrayList<>();

  /** The repetition level of the list whose elements are the records, or 0 if the rows are. */
  private int recordLevel;

  ParquetContainer(Format.Source source) throws IOException {
    this.source = source;
    footer = ParquetFooter.read(source);
    leaves = ParquetSchema.leaves(footer);
    rowGroups =
        new RowRanges<>(footer.rowGroups(), ParquetFooter::middle, RowGroup::getNum_rows, source);
  }

  @Override
  public List<Column> columns() {
    return leaves.stream().map(Leaf::column).toList();
  }

  @Override
  public int parts() {
    return footer.rowGroups().size();
  }

  @Override
  public void select(Map<Column, ColumnSink> sinks, boolean grouped) {
    List<List<Integer>> lists = new ArrayList<>();
    for (Leaf leaf : leaves) {
      ColumnSink sink = sinks.get(leaf.column());
      if (sink != null) {
        selected.add(new ParquetColumn(leaf, new ParquetPages(source), sink));
        lists.add(leaf.lists());
      }
    }
    // Columns are in the schema's order, so a list that holds the first and the last holds all.
    List<Integer> first = lists.get(0);
    List<Integer> last = lists.get(lists.size() - 1);
    while (grouped
        && recordLevel < Math.min(first.size(), last.size())
        && first.get(recordLevel).equals(last.get(recordLevel))) {
      recordLevel++;
    }
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    boolean starts = rowGroups.isAtPartEnd();
    RowGroup group = starts ? rowGroups.nextPart() : null;
    if (starts && group == null) {
      return false;
    }
    rowGroups.nextRow();
    if (group != null) {
      for (ParquetColumn column : selected) {
        column.start(group);
      }
    }
    do {
      for (ParquetColumn column : selected) {
        column.readElement(recordLevel, batch);
      }
      if (recordLevel > 0) {
        batch.endElement();
      }
    } while (recordLevel > 0 && selected.get(0).goesOn(0));
    return true;
  }

  @Override
  public boolean skipPart() {
    rowGroups.leavePart();
    return true;
  }

  @Override
  public String where() {
    return rowGroups.where();
  }

  @Override
  public double progress() {
    return rowGroups.progress();
  }
}
