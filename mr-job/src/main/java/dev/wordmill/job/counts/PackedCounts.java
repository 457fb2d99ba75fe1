package dev.wordmill.job.counts;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A list of counts with no object for each, which needs a quarter of the memory. */
final class PackedCounts extends AbstractList<Count> implements RandomAccess {
  /** So many of the longest words still fit in one string. */
  private static final int PAGE_SIZE = 64;

  private static final class Page {
    final StringBuilder words = new StringBuilder();
    final int[] starts = new int[PAGE_SIZE + 1];
    final long[] counts = new long[PAGE_SIZE];
  }

  private final List<Page> pages = new ArrayList<>();
  private int size;

  void append(Count count) {
    int at = size++ % PAGE_SIZE;
    if (at == 0) {
      pages.add(new Page());
    }
    Page page = pages.get(pages.size() - 1);
    page.starts[at + 1] = page.words.append(count.word()).length();
    page.counts[at] = count.count();
    if (at == PAGE_SIZE - 1) {
      page.words.trimToSize();
    }
  }

  @Override
  public Count get(int index) {
    Page page = pages.get(Objects.checkIndex(index, size) / PAGE_SIZE);
    int at = index % PAGE_SIZE;
    return new Count(page.words.substring(page.starts[at], page.starts[at + 1]), page.counts[at]);
  }

  @Override
  public int size() {
    return size;
  }
}
