package dev.wordmill.tokenizers.internal.pointwise;

import dev.wordmill.text.Utf8;
import java.util.Arrays;

/**
 * Scores the gaps of a text, for one thread. It walks the trie breadth-first from every character
 * at once, so that the look-ups' cache misses overlap. Scores are summed by SWAR, as 16-bit lanes
 * in longs.
 *
 * <p>That takes 63 bytes of memory for each byte of text, so a long text is scored through a
 * sliding window. An index is that of a character in the window.
 */
final class Predictor {
  /** The index of the first character. Padding lies before it. */
  static final int FIRST = Features.WINDOW;

  private static final int PADDING_AFTER = 8;

  /**
   * A bias that makes each lane positive, so that lanes do not borrow. Eight biased values still
   * fit in one lane.
   */
  private static final int LANE_BIAS = 1 << 12;

  private static final long LANE_BIASES = LANE_BIAS * 0x0001_0001_0001_0001L;

  static final int WINDOW_BYTES = 1 << 14;

  /** The characters on either side of a gap that can bear on it, with some to spare. */
  private static final int REACH = Features.LONGEST_WORD + Features.WINDOW;

  /** Enough bytes for the context of a window's first gap. */
  private static final int REACH_BYTES = 4 * REACH;

  private final CompiledModel tables;
  private final int windowBytes;
  private byte[] line = {};
  private int textStart;
  private int textEnd;
  private int windowEnd;
  private int settled;
  private char[] text = {};
  private byte[] types = {};
  private int[] offsets = {};
  private long[] sums = {};
  private int[] scores = {};
  private int[] compounds = {};

  /**
   * The unfinished walks: a node's number in the high half, and the walk's start index in the low.
   */
  private long[] walking = {};

  // For walks that pass the Bloom filter: the next node's key; its home slot and the start index.
  private long[] keys = {};
  private long[] places = {};

  private int[] ends = {};

  @SuppressWarnings("unused") // Keeps the compiler from dropping the prefetch.
  private long prefetched;

  Predictor(CompiledModel tables, int windowBytes) {
    this.windowBytes = windowBytes;
    this.tables = tables;
  }

  /** Starts on a stretch of valid UTF-8 with no white space, and scores its first window. */
  void score(byte[] line, int start, int end) {
    this.line = line;
    textStart = start;
    textEnd = end;
    scoreWindow(start);
  }

  /** The index of the character at an offset, searched from an index on. The window may slide. */
  int seek(int from, int offset) {
    return windowEnd < textEnd && offset > offsets[settled] ? slideTo(offset) : walk(from, offset);
  }

  /** Scores the window that goes on from the character at an offset, and returns its index. */
  int slideTo(int offset) {
    scoreWindow(characterStart(Math.max(textStart, offset - REACH_BYTES)));
    return walk(FIRST, offset);
  }

  /**
   * The last index that the window's end does not affect: its gap, and those of the longest word
   * after it, score as they would in the whole text.
   */
  int settled() {
    return settled;
  }

  private int walk(int from, int offset) {
    int index = from;
    while (offsets[index] < offset) {
      index++;
    }
    return index;
  }

  private int characterStart(int offset) {
    return Utf8.previous(line, offset + 1);
  }

  private void scoreWindow(int start) {
    boolean last = textEnd - start <= windowBytes;
    windowEnd = last ? textEnd : characterStart(start + windowBytes);
    int past = decode(start, windowEnd);
    settled = last ? past : past - 2 * REACH;
    int walks = startWalks(past + Features.WINDOW);
    for (int length = 2; walks > 0; length++) {
      walks = step(walks, length);
    }
    addLanes(past + CompiledModel.LANES_BEFORE);
  }

  /** The sum of the weights at the gap before a character. */
  int scoreAt(int index) {
    return scores[index];
  }

  /** Finds the word ends from an index to the end of a run or window, and counts them. */
  int findEnds(int from, int runEnd) {
    int size = 0;
    int at = from + 1;
    for (int limit = Math.min(runEnd, windowEnd); offsets[at] < limit; at++) {
      ends[size] = at;
      // One if the score is positive and the character is not attached, with no branch.
      size +=
          (-scores[at] >>> 31) & ~(types[at] >> Integer.numberOfTrailingZeros(Alphabet.ATTACHED));
    }
    ends[size] = at;
    return size + 1;
  }

  /** The index past one of the words that {@link #findEnds} has found. */
  int end(int word) {
    return ends[word];
  }

  /** Where a character starts in the line. The index past the last gives the window's end. */
  int offset(int index) {
    return offsets[index];
  }

  char folded(int index) {
    return text[index];
  }

  /** Whether a Chinese compound, or a Japanese greeting or loanword, starts at an index. */
  boolean startsCompound(int index) {
    return compounds[index] != 0;
  }

  /** Whether such a compound lies exactly between two indexes. */
  boolean isCompound(int from, int to) {
    return to - from <= Features.LONGEST_WORD && (compounds[from] >>> (to - from) & 1) != 0;
  }

  private int decode(int start, int end) {
    if (text.length < end - start + FIRST + PADDING_AFTER) {
      grow(end - start + FIRST + PADDING_AFTER + text.length / 2);
    }
    byte[] line = this.line;
    char[] folded = tables.alphabet().folded;
    byte[] typeOf = tables.alphabet().types;
    int index = FIRST;
    for (int at = start; at < end; index++) {
      offsets[index] = at;
      int c;
      if (Utf8.leadsThree(line[at])) {
        c = Utf8.wideAt(line, at);
        at += 3;
      } else {
        c = Alphabet.unit(Utf8.codePointAt(line, at));
        at += Utf8.width(line[at]);
      }
      text[index] = folded[c];
      types[index] = typeOf[c];
    }
    offsets[index] = end;
    pad(index, index + PADDING_AFTER);
    return index;
  }

  private void pad(int from, int to) {
    Arrays.fill(text, from, to, Alphabet.PADDING);
    Arrays.fill(types, from, to, tables.alphabet().types[Alphabet.PADDING]);
  }

  private void grow(int size) {
    text = new char[size];
    types = new byte[size];
    offsets = new int[size];
    sums = new long[2 * size];
    scores = new int[size];
    compounds = new int[size];
    walking = new long[size];
    keys = new long[size];
    places = new long[size];
    ends = new int[size];
    pad(0, FIRST);
  }

  /** Adds the rows of the types and of each single character. */
  private int startWalks(int limit) {
    long[] rows = tables.rows();
    long[] typeRows = tables.typeRows();
    long[] firsts = tables.firsts();
    int mask = (1 << Alphabet.TYPE_BITS) - 1;
    int three = (types[0] & mask) << Alphabet.TYPE_BITS | (types[1] & mask);
    int walks = 0;
    for (int i = 0; i < limit; i++) {
      three = (three << Alphabet.TYPE_BITS | (types[i + 2] & mask)) & (typeRows.length / 2 - 1);
      int node = (int) firsts[text[i]];
      int row = 2 * (node & CompiledModel.ROW_MASK);
      sums[2 * i] = rows[row] + typeRows[2 * three];
      sums[2 * i + 1] = rows[row + 1] + typeRows[2 * three + 1];
      scores[i] = 0;
      compounds[i] = 0;
      walking[walks] = (long) text[i] << Integer.SIZE | i;
      walks +=
          (node & CompiledModel.HAS_CHILDREN)
              >>> Integer.numberOfTrailingZeros(CompiledModel.HAS_CHILDREN);
    }
    return walks;
  }

  /** Extends each walk to this length, and returns how many can go on. */
  private int step(int walks, int length) {
    long[] nodes = tables.nodes();
    long[] rows = tables.rows();
    int likely = filterWalks(walks, length);
    // Prefetch: Java has no instruction for it, so read each home slot in a loop with no branch.
    long sum = 0;
    for (int w = 0; w < likely; w++) {
      sum += nodes[(int) (places[w] >>> Integer.SIZE)];
    }
    prefetched = sum;
    int left = 0;
    for (int w = 0; w < likely; w++) {
      int start = (int) places[w];
      int slot = CompiledModel.find(nodes, keys[w], (int) (places[w] >>> Integer.SIZE));
      int node = (int) nodes[slot]; // An empty slot has row 0 and no flags.
      int row = 2 * (node & CompiledModel.ROW_MASK);
      if (length <= CompiledModel.LONGEST_IN_LANES) {
        sums[2 * start] += rows[row];
        sums[2 * start + 1] += rows[row + 1];
      } else if (row != 0) {
        addLongWord(start, length, rows[row] + LANE_BIASES);
      }
      compounds[start] |=
          (node & CompiledModel.COMPOUND)
              >>> Integer.numberOfTrailingZeros(CompiledModel.COMPOUND)
              << length;
      walking[left] = (long) (CompiledModel.FIRST_SLOT + slot) << Integer.SIZE | start;
      left +=
          (node & CompiledModel.HAS_CHILDREN)
              >>> Integer.numberOfTrailingZeros(CompiledModel.HAS_CHILDREN);
    }
    return left;
  }

  /**
   * Drops the walks that the Bloom filter rules out, notes where the rest must look, and returns
   * their number.
   */
  private int filterWalks(int walks, int length) {
    long[] filter = tables.filter();
    int slots = tables.nodes().length;
    int kept = 0;
    for (int w = 0; w < walks; w++) {
      int start = (int) walking[w];
      long key = CompiledModel.key((int) (walking[w] >>> Integer.SIZE), text[start + length - 1]);
      long hash = CompiledModel.hash(key);
      int bit = CompiledModel.filterBit(hash);
      keys[kept] = key;
      places[kept] = (long) CompiledModel.home(hash, slots) << Integer.SIZE | start;
      kept += (int) (filter[(bit >>> 6) & (filter.length - 1)] >>> bit) & 1;
    }
    return kept;
  }

  private void addLongWord(int start, int length, long biased) {
    for (int i = 0; i <= length; i++) {
      scores[start + i] +=
          (char) (biased >>> (Features.placeIn(length, i) * CompiledModel.LANE_BITS)) - LANE_BIAS;
    }
  }

  /**
   * Adds the rows up like a shift register. The lane that is shifted out at each character is the
   * finished sum for one gap.
   */
  private void addLanes(int limit) {
    // It starts as if rows of zeros had gone before.
    long near = LANE_BIAS * 0x0004_0005_0006_0007L;
    long far = LANE_BIAS * 0x0000_0001_0002_0003L;
    for (int i = 0; i < limit; i++) {
      near += sums[2 * i] + LANE_BIASES;
      far += sums[2 * i + 1] + LANE_BIASES;
      scores[Math.max(0, i - CompiledModel.LANES_BEFORE)] +=
          (char) near - CompiledModel.LANES * LANE_BIAS;
      near = near >>> CompiledModel.LANE_BITS | far << (Long.SIZE - CompiledModel.LANE_BITS);
      far >>>= CompiledModel.LANE_BITS;
    }
  }
}
