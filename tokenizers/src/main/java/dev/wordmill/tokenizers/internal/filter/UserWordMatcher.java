package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.BytesTrieBuilder;
import com.ibm.icu.util.StringTrieBuilder;
import dev.wordmill.text.Script;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Finds a user's words in a line. In a spaced script a match never starts or ends inside a word.
 */
public final class UserWordMatcher {
  private final BytesTrie words;
  private final boolean lowercase;
  private final boolean dotlessI;
  private final byte[] character = new byte[4];

  public UserWordMatcher(WordRules rules, Normalization form) {
    lowercase = rules.lowercase();
    dotlessI = "tr".equals(rules.language()) || "az".equals(rules.language());
    LineNormalizer normalizer = new LineNormalizer(form);
    Set<String> spellings = new HashSet<>();
    for (String word : rules.userWords()) {
      StringBuilder folded = new StringBuilder();
      normalizer.normalize(word).codePoints().map(this::fold).forEach(folded::appendCodePoint);
      spellings.add(folded.toString());
    }
    BytesTrieBuilder trie = new BytesTrieBuilder();
    for (String spelling : spellings) {
      byte[] utf8 = spelling.getBytes(UTF_8);
      trie.add(utf8, utf8.length, 0);
    }
    words = trie.build(StringTrieBuilder.Option.FAST);
  }

  private int fold(int c) {
    return !lowercase ? c : c == 'I' && dotlessI ? 'ı' : UCharacter.toLowerCase(c);
  }

  /** The end of the longest word that starts here and may end there, or else {@code start}. */
  int match(byte[] line, int lineStart, int start, int end, IntPredicate mayEnd) {
    words.reset();
    int longest = start;
    for (int at = start; at < end; ) {
      int c = Utf8.codePointAt(line, at);
      BytesTrie.Result result = words.next(character, 0, Utf8.put(fold(c), character, 0));
      at += Utf8.width(line[at]);
      if (result.hasValue()
          && !isInsideWord(line, lineStart, start, end)
          && !isInsideWord(line, lineStart, at, end)
          && mayEnd.test(at)) {
        longest = at;
      }
      if (!result.hasNext()) {
        break;
      }
    }
    return longest;
  }

  /** Whether a place is between two characters of one word, such as John's, 3.14 or a_b. */
  private static boolean isInsideWord(byte[] line, int start, int at, int end) {
    if (at == end) {
      return false;
    }
    int after = Utf8.codePointAt(line, at);
    if (after >= 0x300 && UCharacter.getType(after) == UCharacter.NON_SPACING_MARK) {
      return true;
    } else if (at == start) {
      return false;
    }
    int last = Utf8.previous(line, at);
    int next = at + Utf8.width(line[at]);
    int before = Utf8.codePointAt(line, last);
    if (isJoiner(before) && last > start) {
      return canBeJoined(Utf8.codePointAt(line, Utf8.previous(line, last)), after);
    } else if (isJoiner(after) && next < end) {
      return canBeJoined(before, Utf8.codePointAt(line, next));
    }
    return isInSpacedWord(before) && isInSpacedWord(after);
  }

  /** A joiner holds two letters together, or two digits, but not one of each. */
  private static boolean canBeJoined(int before, int after) {
    return isInSpacedWord(before)
        && isInSpacedWord(after)
        && UCharacter.isDigit(before) == UCharacter.isDigit(after);
  }

  private static boolean isJoiner(int c) {
    return c == '.' || c == '\'' || c == '’';
  }

  /** Korean particles follow a name with no space, so Hangul does not count as spaced here. */
  private static boolean isInSpacedWord(int c) {
    int narrow = c >= '！' && c <= '～' ? c - '！' + '!' : c;
    Script script = Script.of(narrow);
    return script == null
        ? narrow == '_' || (narrow >= '0' && narrow <= '9')
        : !script.isUnspaced() && script != Script.HANGUL;
  }
}
