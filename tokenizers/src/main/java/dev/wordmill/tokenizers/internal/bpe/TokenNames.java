package dev.wordmill.tokenizers.internal.bpe;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.wordmill.text.Utf8;
import dev.wordmill.text.Utf8Check;
import dev.wordmill.tokenizers.internal.ByteNames;

/**
 * Spells a token's bytes as a word that can be seen. A space is ▁. Other white space, a control or
 * invisible character, ▁ itself and a part of a character are spelled byte by byte, as in {@code
 * <0xE4>}. No token holds such a spelling, since digits are never in one token with anything else.
 */
final class TokenNames {
  private static final char SPACE = '▁';

  private TokenNames() {}

  static String of(byte[] token) {
    StringBuilder name = new StringBuilder();
    for (int at = 0; at < token.length; ) {
      int end = at + Utf8.width(token[at]);
      int c =
          end <= token.length && Utf8Check.isValid(token, at, end)
              ? Utf8.codePointAt(token, at)
              : 0;
      if (c == ' ' || isShown(c)) {
        name.appendCodePoint(c == ' ' ? SPACE : c);
        at = end;
      } else {
        name.append(ByteNames.of(token[at++]));
      }
    }
    return name.toString();
  }

  private static boolean isShown(int c) {
    return c < 0x80
        ? c > ' ' && c < 0x7F
        : c != SPACE
            && !Character.isISOControl(c)
            && !UCharacter.isUWhiteSpace(c)
            && !UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
  }
}
