package dev.wordmill.tokenizers.internal.pointwise;

import dev.wordmill.text.Utf8;
import java.util.Arrays;

/**
 * Scores the gaps of a text, for one thread. It walks the trie from every character at once, a
 * level at a time, so that the look-ups' cache misses overlap.
 *
 * <p>That takes 63 bytes for each byte, so a long text is scored through a sliding window. An index
 * is that of a character in the window.
 */
final class Predictor {
  /** The index of the first character. Padding lies before it. */
  static final int FIRST = Features.WINDOW;

  private static final int PADDING_AFTER = 8;

  /** Added to each lane, this makes it positive, and eight of them still fit in one. */
  private static final int LIFT = 1 << 12;

  private static final long LIFTS = LIFT * 0x0001_0001_0001_0001L;

  static final int WINDOW_BYTES = 1 << 14;

  /** The characters on either side of a gap that can bear on it, with some to spare. */
  private static final int REACH = Features.LONGEST_WORD + Features.WINDOW;

  /** Enough bytes for the context of a window's first gap. */
  private static final int REACH_BYTES = 4 * REACH;

  private final Tables tables;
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

  /** The walks that are still going: the number of each one's node, above where it started. */
  private long[] walking = {};

  // Those whose next node may exist: its key, and where to look for it above where the walk
  // started.
  private long[] keys = {};
  private long[] places = {};

  private int[] ends = {};

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads that warm the cache.
  private long touched;

  Predictor(Tables tables, int windowBytes) {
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
   * The last index whose gap, and the gaps of a longest word after it, have the scores that they
   * have in the whole text.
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
    int at = offset;
    while (Utf8.isTrail(line[at])) {
      at--;
    }
    return at;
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
    addLanes(past + Tables.LANES_BEFORE);
  }

  /** The sum of the weights at the gap before a character. */
  int scoreAt(int index) {
    return scores[index];
  }

  /**
   * Notes where words end, from an index to the end of a run or window, and returns how many do.
   */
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

  /** Whether one lies from an index to another. */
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
      int row = 2 * (node & Tables.ROW_MASK);
      sums[2 * i] = rows[row] + typeRows[2 * three];
      sums[2 * i + 1] = rows[row + 1] + typeRows[2 * three + 1];
      scores[i] = 0;
      compounds[i] = 0;
      walking[walks] = (long) text[i] << Integer.SIZE | i;
      walks += (node & Tables.HAS_CHILDREN) >>> Integer.numberOfTrailingZeros(Tables.HAS_CHILDREN);
    }
    return walks;
  }

  /** Takes each walk to a text of this length, and returns how many can go on. */
  private int step(int walks, int length) {
    long[] nodes = tables.nodes();
    long[] rows = tables.rows();
    int likely = sift(walks, length);
    long sum = 0;
    for (int w = 0; w < likely; w++) {
      sum += nodes[(int) (places[w] >>> Integer.SIZE)];
    }
    touched = sum;
    int left = 0;
    for (int w = 0; w < likely; w++) {
      int start = (int) places[w];
      int slot = Tables.find(nodes, keys[w], (int) (places[w] >>> Integer.SIZE));
      int node = (int) nodes[slot]; // An empty slot has row 0 and no flags.
      int row = 2 * (node & Tables.ROW_MASK);
      if (length <= Tables.LONGEST_IN_LANES) {
        sums[2 * start] += rows[row];
        sums[2 * start + 1] += rows[row + 1];
      } else if (row != 0) {
        addLongWord(start, length, rows[row] + LIFTS);
      }
      compounds[start] |=
          (node & Tables.COMPOUND) >>> Integer.numberOfTrailingZeros(Tables.COMPOUND) << length;
      walking[left] = (long) (Tables.FIRST_SLOT + slot) << Integer.SIZE | start;
      left += (node & Tables.HAS_CHILDREN) >>> Integer.numberOfTrailingZeros(Tables.HAS_CHILDREN);
    }
    return left;
  }

  /** Keeps the walks whose next node may exist, notes where to look, and returns their number. */
  private int sift(int walks, int length) {
    long[] filter = tables.filter();
    int slots = tables.nodes().length;
    int kept = 0;
    for (int w = 0; w < walks; w++) {
      int start = (int) walking[w];
      long key = Tables.key((int) (walking[w] >>> Integer.SIZE), text[start + length - 1]);
      long hash = Tables.hash(key);
      int bit = Tables.filterBit(hash);
      keys[kept] = key;
      places[kept] = (long) Tables.home(hash, slots) << Integer.SIZE | start;
      kept += (int) (filter[(bit >>> 6) & (filter.length - 1)] >>> bit) & 1;
    }
    return kept;
  }

  private void addLongWord(int start, int length, long lifted) {
    for (int i = 0; i <= length; i++) {
      scores[start + i] +=
          (char) (lifted >>> (Features.placeIn(length, i) * Tables.LANE_BITS)) - LIFT;
    }
  }

  /** Slides the lanes along the text. What leaves the first is the sum for one gap. */
  private void addLanes(int limit) {
    // It starts as if rows of zeros had gone before.
    long near = LIFT * 0x0004_0005_0006_0007L;
    long far = LIFT * 0x0000_0001_0002_0003L;
    for (int i = 0; i < limit; i++) {
      near += sums[2 * i] + LIFTS;
      far += sums[2 * i + 1] + LIFTS;
      scores[Math.max(0, i - Tables.LANES_BEFORE)] += (char) near - Tables.LANES * LIFT;
      near = near >>> Tables.LANE_BITS | far << (Long.SIZE - Tables.LANE_BITS);
      far >>>= Tables.LANE_BITS;
    }
  }
}
