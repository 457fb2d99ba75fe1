package dev.wordmill.tokenizers.kit;

import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded lines that mix scripts, marks and the characters that tokenizers get wrong. */
public final class RandomText {
  private static final List<String> PIECES =
      List.of(
          ("the|Word|it's|3.14|a_b|x@y.z|e\u0301|é|İ|ΟΔΟΣ|слово|你好|世界|中华人民共和国|東京|です|カーテン|ー|々|ゝ|ヽ|ｶﾞ|ﾞ|〱|か\u3099"
                  + "|한국어|영화는|สวัสดี|ครับ|שלום|😀|👩\u200d💻|🇯🇵|𠮷|½|Ａ|９|\u200d|\u00ad|\ufe0f|\u0000|\u000b|\u0085|\u00a0|\u3000"
                  + "| | | | |\t|\f|.|,|'|\"|-|:|。|、|，|：|「|」|・|’|…|․|．|＿")
              .split("\\|"));

  /** The first and last of ranges to draw single characters from. */
  private static final int[] RANGES = {
    0x20, 0x7E, 0xA0, 0x52F, 0xE00, 0xE5B, 0x2000, 0x206F, 0x3000, 0x30FF, 0x4E00, 0x9FFF, 0xFF00,
    0xFFEF
  };

  private RandomText() {}

  /** A line of up to so many pieces, with no CR or LF. */
  public static String line(Random random, int pieces) {
    StringBuilder line = new StringBuilder();
    for (int left = 1 + random.nextInt(pieces); left > 0; left--) {
      int range = 2 * random.nextInt(RANGES.length);
      if (range < RANGES.length) {
        line.appendCodePoint(random.nextInt(RANGES[range], RANGES[range + 1] + 1));
      } else {
        line.append(PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return line.toString();
  }

  public static List<String> lines(long seed, int count) {
    Random random = new Random(seed);
    return Stream.generate(() -> line(random, 40)).limit(count).toList();
  }

  /** Such lines as the text of a file, which must have no NUL near its start. */
  public static String file(long seed, int count, String lineEnd) {
    String text = String.join(lineEnd, lines(seed, count));
    int head = Math.min(8000, text.length());
    return text.substring(0, head).replace('\0', '\1') + text.substring(head);
  }

  /** The text as a Java literal, for a failure's message. */
  public static String escaped(String text) {
    StringBuilder literal = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c < 0x7F) {
        literal.append(c);
      } else {
        literal.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return literal.toString();
  }
}
