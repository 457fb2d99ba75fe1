package dev.wordmill.tokenizers.internal.pointwise;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A model in the form that {@link Predictor} reads, which any number of threads may share.
 *
 * <p>Its n-grams and words make one trie. A node is one long: its parent and its character, two
 * flags, and the number of a row. A row is two longs of eight 16-bit lanes, which hold what the
 * text of the node adds to the gaps from two before its start to five after. A word too long for
 * that has its left, inside and right weights in the first three lanes.
 *
 * @param firsts the node of each single character, whose number as a parent is that character
 * @param nodes the other nodes, in an open-addressed table
 * @param filter a one-hash Bloom filter of the nodes' keys. Half of all look-ups fail, and this
 *     spares most of those their cache miss
 * @param typeRows a row for each trigram of types, which holds the bias too
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record CompiledModel(
    Alphabet alphabet, long[] firsts, long[] nodes, long[] filter, long[] rows, long[] typeRows) {
  static final int LANES = 8;
  static final int LANE_BITS = 16;
  static final int LANES_BEFORE = Features.WINDOW - 1;
  static final int LONGEST_IN_LANES = LANES - LANES_BEFORE - 1;
  static final int FILTER_BITS = 22;
  static final int KEY_SHIFT = 24;
  static final int HAS_CHILDREN = 1 << 23;
  static final int COMPOUND = 1 << 22;
  static final int ROW_MASK = COMPOUND - 1;

  /** Added to a slot, this gives its node's number as a parent. */
  static final int FIRST_SLOT = 1 << Character.SIZE;

  static long key(int parent, char c) {
    return (long) parent << Character.SIZE | c;
  }

  static long hash(long key) {
    return (key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE;
  }

  static int home(long hash, int slots) {
    return (int) ((hash * slots) >>> Integer.SIZE);
  }

  /** The index of a hash's bit in the filter. */
  static int filterBit(long hash) {
    return (int) (hash >>> (Integer.SIZE - FILTER_BITS));
  }

  /** The slot of a key, or else the empty one that it would get. */
  static int find(long[] nodes, long key, int home) {
    int slot = home;
    while (nodes[slot] >>> KEY_SHIFT != key && nodes[slot] != 0) {
      slot = slot + 1 == nodes.length ? 0 : slot + 1;
    }
    return slot;
  }

  /** The arrays as they lie in memory, so that loading them is only a copy. */
  byte[] toBytes() {
    List<long[]> arrays = List.of(firsts, nodes, filter, rows, typeRows);
    ByteBuffer out =
        ByteBuffer.allocate(
                3 * FIRST_SLOT
                    + arrays.stream().mapToInt(array -> Long.BYTES * (1 + array.length)).sum())
            .order(ByteOrder.LITTLE_ENDIAN);
    out.put(alphabet.types);
    for (char c : alphabet.folded) {
      out.putChar(c);
    }
    for (long[] array : arrays) {
      out.putLong(array.length);
      LongStream.of(array).forEach(out::putLong);
    }
    return out.array();
  }

  static CompiledModel read(InputStream in) throws IOException {
    byte[] types = in.readNBytes(FIRST_SLOT);
    char[] folded = new char[FIRST_SLOT];
    ByteBuffer buffer = ByteBuffer.allocate(2 * FIRST_SLOT).order(ByteOrder.LITTLE_ENDIAN);
    fill(buffer, buffer.capacity(), in).asCharBuffer().get(folded);
    return new CompiledModel(
        new Alphabet(folded, types),
        longs(in, buffer),
        longs(in, buffer),
        longs(in, buffer),
        longs(in, buffer),
        longs(in, buffer));
  }

  private static long[] longs(InputStream in, ByteBuffer buffer) throws IOException {
    long[] array = new long[(int) fill(buffer, Long.BYTES, in).getLong(0)];
    for (int at = 0; at < array.length; at += buffer.capacity() / Long.BYTES) {
      int count = Math.min(array.length - at, buffer.capacity() / Long.BYTES);
      fill(buffer, count * Long.BYTES, in).asLongBuffer().get(array, at, count);
    }
    return array;
  }

  @SuppressWarnings("ByteBufferBackingArray") // It was allocated here.
  private static ByteBuffer fill(ByteBuffer buffer, int bytes, InputStream in) throws IOException {
    new DataInputStream(in).readFully(buffer.array(), 0, bytes);
    return buffer;
  }
}
