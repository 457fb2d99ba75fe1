package dev.wordmill.text;

/**
 * Validates UTF-8 with a shift-based DFA, which has no branch that depends on the script. Each byte
 * value has a row that packs the next state for every state, six bits apiece. A state is the shift
 * that selects its part of the row.
 */
public final class Utf8Check {
  private static final int ERROR = 0;
  private static final int START = 6;
  private static final int NEED_ONE = 12;
  private static final int NEED_TWO = 18;
  private static final int NEED_THREE = 24;
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_F0 = 42;
  private static final int AFTER_F4 = 48;
  private static final int STRETCH = 32;
  private static final long[] ROWS = new long[256];

  static {
    allow(START, 0x00, 0x7F, START);
    allow(START, 0xC2, 0xDF, NEED_ONE);
    allow(START, 0xE0, 0xE0, AFTER_E0);
    allow(START, 0xE1, 0xEC, NEED_TWO);
    allow(START, 0xED, 0xED, AFTER_ED);
    allow(START, 0xEE, 0xEF, NEED_TWO);
    allow(START, 0xF0, 0xF0, AFTER_F0);
    allow(START, 0xF1, 0xF3, NEED_THREE);
    allow(START, 0xF4, 0xF4, AFTER_F4);
    allow(NEED_ONE, 0x80, 0xBF, START);
    allow(NEED_TWO, 0x80, 0xBF, NEED_ONE);
    allow(NEED_THREE, 0x80, 0xBF, NEED_TWO);
    allow(AFTER_E0, 0xA0, 0xBF, NEED_ONE);
    allow(AFTER_ED, 0x80, 0x9F, NEED_ONE);
    allow(AFTER_F0, 0x90, 0xBF, NEED_TWO);
    allow(AFTER_F4, 0x80, 0x8F, NEED_TWO);
  }

  private Utf8Check() {}

  private static void allow(int state, int firstByte, int lastByte, int next) {
    for (int b = firstByte; b <= lastByte; b++) {
      ROWS[b] |= (long) next << state;
    }
  }

  public static boolean isValid(byte[] bytes, int start, int end) {
    long state = START;
    int at = start;
    for (; at <= end - STRETCH; at += STRETCH) {
      state = stretch(bytes, at, state);
    }
    for (; at < end && (state & 63) != ERROR; at++) {
      state = ROWS[bytes[at] & 0xFF] >>> state;
    }
    return (state & 63) == START;
  }

  private static long stretch(byte[] bytes, int at, long state) {
    long a = Utf8.eightBytes(bytes, at);
    long b = Utf8.eightBytes(bytes, at + 8);
    long c = Utf8.eightBytes(bytes, at + 16);
    long d = Utf8.eightBytes(bytes, at + 24);
    if (((a | b | c | d) & Utf8.HIGH_BITS) == 0) {
      return ROWS[0] >>> state; // Any run of ASCII acts as one ASCII byte does.
    }
    return step(d, step(c, step(b, step(a, state))));
  }

  private static long step(long bytes, long state) {
    long next = state;
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      next = ROWS[(int) (bytes >>> shift) & 0xFF] >>> next;
    }
    return next;
  }
}
