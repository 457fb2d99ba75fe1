package dev.wordmill.input.internal.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the records of a block end, and their groups, in parallel arrays to save an object for
 * each.
 */
public final class RecordEnds {
  private int[] ends;
  private @Nullable String[] groups;
  private int size;

  public RecordEnds(int expected) {
    ends = new int[expected];
    groups = new String[expected];
  }

  public void add(int end, @Nullable String group) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size + 1);
      groups = Arrays.copyOf(groups, ends.length);
    }
    if (group != null) {
      groups[size] = group;
    }
    ends[size++] = end;
  }

  /** Gives the records from an index on their group. */
  public void groupFrom(int first, @Nullable String group) {
    Arrays.fill(groups, first, size, group);
  }

  /** Forgets the records from an index on. */
  public void dropFrom(int first) {
    groupFrom(first, null);
    size = first;
  }

  /** Takes away the ends that lie past an index, and returns them as counted from there. */
  public RecordEnds removePast(int index) {
    int kept = size;
    while (kept > 0 && ends[kept - 1] > index) {
      kept--;
    }
    RecordEnds later = new RecordEnds(size + size / 4);
    for (int i = kept; i < size; i++) {
      later.add(ends[i] - index, groups[i]);
    }
    dropFrom(kept);
    return later;
  }

  public int size() {
    return size;
  }

  /** The index past the line feed that follows a record's text. */
  public int end(int record) {
    return ends[record];
  }

  /** The group of a record, or null if it has only that of its block. */
  public @Nullable String group(int record) {
    return groups[record];
  }
}
