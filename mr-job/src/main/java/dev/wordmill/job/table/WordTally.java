package dev.wordmill.job.table;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordSink;
import org.jspecify.annotations.Nullable;

/**
 * The in-mapper combiner: cuts text and sums its words within a memory budget. The sums go to a
 * sink in sorted runs, one whenever the budget is used up and one at the end.
 *
 * <p>Spaced text repeats its chunks. So, where the cutter allows, chunks are counted first and each
 * distinct one is cut only once. This chunk cache makes a slow tokenizer nearly free.
 */
public final class WordTally {
  /** Longer chunks are phrases of unspaced text, which seldom repeat. */
  static final int LONGEST_COUNTED_CHUNK = 96;

  private final PartMarker marker = PartMarker.ofThisThread();
  private final WordCutter cutter;

  /** Splits text into chunks; null if there is no chunk cache. */
  private final @Nullable Tokenizer pieces;

  private final CountSink sink;

  final CountTable words;
  final CountTable chunks;

  /** Gives the words of a chunk its group; null if there are no groups. */
  private final @Nullable GroupKeys groupKeys;

  private final WordSink weighted = this::addWeighted;
  private long weight;
  private int runs;

  /** Without the {@code chunkCache}, every line is cut, as in the other combiner modes. */
  public WordTally(WordCutter cutter, long budget, boolean chunkCache, CountSink sink) {
    this(cutter, budget, chunkCache, false, sink);
  }

  WordTally(WordCutter cutter, long budget, boolean chunkCache, boolean grouped, CountSink sink) {
    pieces = chunkCache ? cutter.pieces() : null;
    this.cutter = cutter;
    this.sink = sink;
    boolean countsChunksFirst = pieces != null && !cutter.wordsAreChunks();
    long chunkBudget = countsChunksFirst ? budget / 2 : 0;
    words = new CountTable(budget - chunkBudget, table -> passOnWords());
    chunks =
        new CountTable(
            chunkBudget, table -> table.drain(this::cut), LONGEST_COUNTED_CHUNK, this::cut);
    groupKeys = grouped ? new GroupKeys(words) : null;
  }

  /** Adds what {@link WordCutter#record} takes. */
  public void add(byte[] text, int start, int end) {
    add(text, start, end, words, chunks);
  }

  /** Passes on the text as words, or as chunks that are to be cut later. */
  void add(byte[] text, int start, int end, WordSink toWords, WordSink toChunks) {
    byte before = marker.enter(TimePart.TOKENIZE);
    WordSink sink = cutter.wordsAreChunks() ? toWords : toChunks;
    if (pieces == null) {
      cutter.record(text, start, end, toWords);
    } else if (pieces instanceof WhitespaceTokenizer && sink instanceof CountTable table) {
      table.addChunks(text, start, end);
    } else {
      pieces.tokenize(text, start, end, sink);
    }
    marker.restore(before);
  }

  /** Passes on all that is left, and returns the number of runs passed on. */
  public int flush() {
    chunks.drain(this::cut);
    passOnWords();
    return runs;
  }

  private void passOnWords() {
    words.drainInOrder(sink);
    runs++;
  }

  private void cut(byte[] text, int start, int end, long times) {
    weight = times;
    int from = start;
    if (groupKeys != null) {
      from = GroupKeys.groupEnd(text, start) + 1;
      groupKeys.use(text, start, from - 1);
    }
    byte before = marker.enter(TimePart.TOKENIZE);
    cutter.record(text, from, end, weighted);
    marker.restore(before);
  }

  private void addWeighted(byte[] utf8, int start, int end) {
    CountSink table = groupKeys == null ? words : groupKeys;
    table.accept(utf8, start, end, weight);
  }
}
