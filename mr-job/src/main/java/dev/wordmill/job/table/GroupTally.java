package dev.wordmill.job.table;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.WordCutter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A {@link WordTally} for text in groups, whose keys are those of {@link GroupKeys}. Groups come
 * mixed, and one table of all their words would miss the cache on each. So each group's text is
 * gathered first, and summed up to 2 MiB at a time in a small table of plain words.
 */
public final class GroupTally {
  private static final int MAX_GROUP_BYTES = 2 << 20;
  private static final long MAX_HELD_BYTES = 320 << 20;
  private static final long SMALL_TABLE = 32 << 20;

  /**
   * Less text than this goes straight to the large table, since draining a small one would cost
   * more.
   */
  private static final int MIN_BYTES_TO_SUM = 1 << 14;

  /** The overhead of a group: its name, its map entry and its first array. */
  private static final int BYTES_PER_GROUP = 256;

  /** Separates gathered records, which may hold line breaks. This byte never occurs in UTF-8. */
  private static final byte RECORD_END = (byte) 0xFF;

  private static final class Gathered {
    byte[] text = {};
    int size;
  }

  private final WordTally tally;
  private final GroupKeys wordKeys;
  private final GroupKeys chunkKeys;
  private final CountTable words;
  private final CountTable chunks;
  private final Map<String, Gathered> waiting = new HashMap<>();
  private final long room;
  private final boolean byRecord;
  private long held;
  private String current = "";
  private boolean hasSums;

  public GroupTally(WordCutter cutter, long budget, boolean chunkCache, CountSink sink) {
    byRecord = cutter.scope() == Scope.RECORD;
    room = Math.min(MAX_HELD_BYTES, budget / 4);
    long small = Math.min(SMALL_TABLE, budget / 16);
    tally = new WordTally(cutter, budget - room - 2 * small, chunkCache, true, sink);
    wordKeys = new GroupKeys(tally.words);
    chunkKeys = new GroupKeys(tally.chunks);
    words = new CountTable(small, table -> table.drain(wordKeys));
    chunks =
        new CountTable(
            small, table -> table.drain(chunkKeys), WordTally.LONGEST_COUNTED_CHUNK, chunkKeys);
    wordKeys.use(current);
    chunkKeys.use(current);
  }

  /** Adds what {@link WordCutter#record} takes. */
  public void add(String group, byte[] text, int start, int end) {
    Gathered gathered = waiting.get(group);
    if (gathered == null) {
      if (held > room) {
        sumAll();
      }
      gathered = new Gathered();
      waiting.put(group, gathered);
      held += BYTES_PER_GROUP + 2L * group.length();
    }
    int length = end - start + 1;
    if (length > gathered.text.length - gathered.size) {
      makeRoom(group, gathered, length);
    }
    if (length > gathered.text.length) {
      sum(group, text, start, end);
      return;
    }
    System.arraycopy(text, start, gathered.text, gathered.size, length - 1);
    gathered.size += length;
    gathered.text[gathered.size - 1] = byRecord ? RECORD_END : (byte) '\n';
  }

  private void makeRoom(String group, Gathered gathered, int length) {
    int capacity = gathered.text.length;
    long wanted = Math.min(MAX_GROUP_BYTES, Math.max(4L * capacity, gathered.size + length));
    // A quarter is kept for groups that are still to come.
    if (wanted >= gathered.size + length && held + wanted - capacity <= room - room / 4) {
      gathered.text = Arrays.copyOf(gathered.text, (int) wanted);
      held += wanted - capacity;
    } else {
      sum(group, gathered.text, 0, gathered.size);
      gathered.size = 0;
    }
  }

  private void sum(String group, byte[] text, int start, int end) {
    if (!group.equals(current)) {
      emptySmallTables();
      current = group;
      wordKeys.use(group);
      chunkKeys.use(group);
    }
    hasSums |= end - start >= MIN_BYTES_TO_SUM;
    for (int from = start, to; from < end; from = to + 1) {
      to = byRecord ? from : end;
      while (to < end && text[to] != RECORD_END) {
        to++;
      }
      tally.add(text, from, to, hasSums ? words : wordKeys, hasSums ? chunks : chunkKeys);
    }
  }

  private void emptySmallTables() {
    if (hasSums) {
      hasSums = false;
      words.drainKeepingFrequent(wordKeys);
      chunks.drainKeepingFrequent(chunkKeys);
    }
  }

  private void sumAll() {
    waiting.forEach((group, gathered) -> sum(group, gathered.text, 0, gathered.size));
    waiting.clear();
    held = 0;
  }

  /** Passes on all that is left, and returns the number of runs passed on. */
  public int flush() {
    sumAll();
    emptySmallTables();
    return tally.flush();
  }
}
