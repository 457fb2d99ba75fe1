package dev.wordmill.tokenizers.internal.bpe;

import static java.util.Objects.requireNonNull;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingRegistry;
import com.knuddels.jtokkit.api.GptBytePairEncodingParams;
import com.knuddels.jtokkit.api.IntArrayList;
import dev.wordmill.text.Utf8;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of jtokkit's encodings. It is loaded once, for all threads. */
final class Vocabulary {
  private static final EncodingRegistry ENCODINGS = Encodings.newLazyEncodingRegistry();

  // The patterns by which tiktoken splits text before it merges bytes, which jtokkit keeps private.
  private static final String SUFFIX = "'(?i:[sdmt]|ll|ve|re)";
  private static final String LEAD = "[^\\r\\n\\p{L}\\p{N}]?";
  private static final String UPPER = "[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]";
  private static final String LOWER = "[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]";
  private static final String DIGITS_OR_MARKS = "\\p{N}{1,3}| ?[^\\s\\p{L}\\p{N}]+";
  private static final String SPACES = "\\s*[\\r\\n]|\\s+(?!\\S)|\\s";
  private static final String CL100K =
      String.join("|", SUFFIX, LEAD + "\\p{L}+", DIGITS_OR_MARKS + "[\\r\\n]*", "\\s+\\z", SPACES);
  private static final String O200K =
      String.join(
          "|",
          LEAD + UPPER + "*" + LOWER + "+(?:" + SUFFIX + ")?",
          LEAD + UPPER + "+" + LOWER + "*(?:" + SUFFIX + ")?",
          DIGITS_OR_MARKS + "[\\r\\n/]*",
          SPACES);

  private static final Map<String, Vocabulary> ALL =
      Map.of(
          "cl100k",
          new Vocabulary("cl100k_base", 100_256, CL100K),
          "o200k",
          new Vocabulary("o200k_base", 199_998, O200K));

  /** The UTF-8 length of a "wide" character, such as Han, kana or Thai. */
  static final int WIDE = 3;

  private static final int HASH_BITS = 21;

  private final String name;
  private final int size;
  private final String pattern;
  private @Nullable BitSet joints;
  private @Nullable Encoding forNewerLetters;

  private Vocabulary(String name, int size, String pattern) {
    this.pattern = pattern;
    this.name = name;
    this.size = size;
  }

  static Vocabulary of(String name) {
    return requireNonNull(ALL.get(name.toLowerCase(Locale.ROOT)));
  }

  Encoding encoding() {
    return ENCODINGS.getEncoding(name).orElseThrow();
  }

  /** A slower encoding, whose pattern knows the {@link NewerLetters} too. */
  synchronized Encoding encodingForNewerLetters() {
    if (forNewerLetters == null) {
      IdentityHashMap<byte[], Integer> ranks = new IdentityHashMap<>();
      for (int token = 0; token < size; token++) {
        ranks.put(bytes(token), token);
      }
      forNewerLetters =
          Encodings.newLazyEncodingRegistry()
              .registerGptBytePairEncoding(
                  new GptBytePairEncodingParams(
                      "newer", NewerLetters.addTo(pattern), ranks, Map.of()))
              .getEncoding("newer")
              .orElseThrow();
    }
    return forNewerLetters;
  }

  /** The number of ordinary tokens. */
  int size() {
    return size;
  }

  byte[] bytes(int token) {
    IntArrayList one = new IntArrayList(1);
    one.add(token);
    return encoding().decodeBytes(one);
  }

  /**
   * A one-hash Bloom filter of the places inside tokens where a three-byte character starts, keyed
   * by the bytes on both sides. {@link #mayJoin} queries it.
   */
  synchronized BitSet joints() {
    if (joints == null) {
      joints = new BitSet(1 << HASH_BITS);
      for (int token = 0; token < size; token++) {
        byte[] bytes = bytes(token);
        for (int at = 1; at < bytes.length; at++) {
          if (Utf8.leadsThree(bytes[at])) {
            joints.set(
                hash(
                    number(bytes, Math.max(0, at - WIDE), at),
                    number(bytes, at, Math.min(bytes.length, at + WIDE))));
          }
        }
      }
    }
    return joints;
  }

  /**
   * Whether some token may hold bytes of both of the wide characters that meet at an index. It may
   * start inside the first, or end inside the second.
   */
  static boolean mayJoin(BitSet joints, byte[] text, int at) {
    int before = number(text, at - WIDE, at);
    int after = number(text, at, at + WIDE);
    for (int mask = 0xFFFFFF; mask != 0; mask >>>= Byte.SIZE) {
      for (int start = after; start != 0; start >>>= Byte.SIZE) {
        if (joints.get(hash(before & mask, start))) {
          return true;
        }
      }
    }
    return false;
  }

  private static int number(byte[] bytes, int start, int end) {
    int number = 0;
    for (int at = start; at < end; at++) {
      number = number << Byte.SIZE | (bytes[at] & 0xFF);
    }
    return number;
  }

  private static int hash(int before, int after) {
    return (int)
        ((((long) before << Integer.SIZE | after) * 0x9E3779B97F4A7C15L)
            >>> (Long.SIZE - HASH_BITS));
  }
}
