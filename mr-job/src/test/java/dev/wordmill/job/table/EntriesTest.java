package dev.wordmill.job.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.text.Utf8;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Words that share a hash are probed one by one, so many of them take quadratic time. */
class EntriesTest {
  private static final int BITS = 12;
  private static final int WORDS = 1 << BITS;

  private final Entries entries = new Entries(8);

  private static void assertSpread(IntUnaryOperator hash) {
    assertThat(IntStream.range(0, WORDS).map(hash).distinct().count()).isGreaterThan(WORDS / 2);
  }

  @Test
  void theTopBitsOfAKeysPartsDoNotCancel() {
    assertSpread(
        word ->
            entries.hash((long) word << 60, (long) (word >> 4) << 60, (long) (word >> 8) << 60));
  }

  /** A top bit passes through any multiplication, and a later bit may undo it. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void noLaterBitOfALongWordCancelsATopBit(int longsApart) {
    int stride = 6 * Long.BYTES;
    for (int i = 0; i < 2 * Long.SIZE; i++) {
      int first = (2 + i / Long.SIZE) * Long.BYTES;
      long laterBit = 1L << (i % Long.SIZE);
      assertSpread(
          word -> {
            byte[] bytes = new byte[(BITS + 1) * stride];
            for (int bits = word; bits != 0; bits &= bits - 1) {
              int at = first + Integer.numberOfTrailingZeros(bits) * stride;
              Utf8.putEightBytes(bytes, at, Long.MIN_VALUE);
              Utf8.putEightBytes(bytes, at + longsApart * Long.BYTES, laterBit);
            }
            return entries.hashLong(bytes, 0, bytes.length);
          });
    }
  }

  @Test
  void aLongWordsLengthDoesNotCancelItsBytes() {
    assertSpread(
        word -> {
          byte[] bytes = new byte[Entries.INLINE_BYTES + 1 + word];
          Utf8.putEightBytes(bytes, bytes.length - Long.BYTES, WORDS - word);
          return entries.hashLong(bytes, 0, bytes.length);
        });
  }
}
