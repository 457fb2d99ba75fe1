package dev.wordmill.job.internal.shuffle;

import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;
import org.jspecify.annotations.Nullable;

/**
 * A sorter for Hadoop's map-side buffer that takes one pass if the words were emitted in order, and
 * else uses Hadoop's quicksort.
 */
public final class PresortedSorter implements IndexedSorter {
  @Override
  public void sort(IndexedSortable records, int from, int to) {
    sort(records, from, to, null);
  }

  @Override
  public void sort(IndexedSortable records, int from, int to, @Nullable Progressable progress) {
    // Hadoop's buffer numbers its records from the last one emitted.
    for (int i = from + 1; i < to; i++) {
      if (records.compare(i - 1, i) < 0) {
        new QuickSort().sort(records, from, to, progress);
        return;
      }
    }
    for (int i = 0; i < (to - from) / 2; i++) {
      records.swap(from + i, to - 1 - i);
    }
  }
}
