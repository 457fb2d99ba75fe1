package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.BytesTrieBuilder;
import com.ibm.icu.util.StringTrieBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps listed words whole, and has another tokenizer cut the text between them. The leftmost match
 * wins, then the longest. In a spaced script a match never starts or ends inside a word.
 */
final class UserDictionary implements Tokenizer {
  private final Tokenizer rest;
  private final BytesTrie words;
  private final boolean lowercase;
  private final byte[] character = new byte[4];

  UserDictionary(WordRules rules, Tokenizer rest) {
    this.rest = rest;
    lowercase = rules.lowercase();
    Set<String> spellings = new HashSet<>();
    for (String word : rules.userWords()) {
      for (String spelling :
          List.of(
              word,
              Normalizer2.getNFCInstance().normalize(word),
              Normalizer2.getNFDInstance().normalize(word))) {
        StringBuilder folded = new StringBuilder();
        spelling.codePoints().map(this::fold).forEach(folded::appendCodePoint);
        spellings.add(folded.toString());
      }
    }
    BytesTrieBuilder trie = new BytesTrieBuilder();
    for (String spelling : spellings) {
      byte[] utf8 = spelling.getBytes(UTF_8);
      trie.add(utf8, utf8.length, 0);
    }
    words = trie.build(StringTrieBuilder.Option.FAST);
  }

  private int fold(int c) {
    return lowercase ? UCharacter.toLowerCase(c) : c;
  }

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    int done = start;
    int before = ' ';
    for (int at = start; at < end; at += Utf8.width(line[at])) {
      int c = Utf8.codePointAt(line, at);
      int matchEnd = at < done || joins(before, c) ? at : match(line, at, end);
      if (matchEnd > at) {
        cutRest(line, done, at, sink);
        sink.accept(line, at, matchEnd);
        done = matchEnd;
      }
      before = c;
    }
    cutRest(line, done, end, sink);
  }

  private void cutRest(byte[] line, int start, int end, WordSink sink) {
    if (start < end) {
      rest.tokenize(line, start, end, sink);
    }
  }

  private int match(byte[] line, int start, int end) {
    words.reset();
    int longest = start;
    for (int at = start; at < end; ) {
      int c = Utf8.codePointAt(line, at);
      BytesTrie.Result result = words.next(character, 0, Utf8.put(fold(c), character, 0));
      at += Utf8.width(line[at]);
      if (result.hasValue() && (at == end || !joins(c, Utf8.codePointAt(line, at)))) {
        longest = at;
      }
      if (!result.hasNext()) {
        break;
      }
    }
    return longest;
  }

  private static boolean joins(int before, int after) {
    return (isInSpacedWord(before) && isInSpacedWord(after))
        || (after >= 0x300 && UCharacter.getType(after) == UCharacter.NON_SPACING_MARK);
  }

  /** Korean particles follow a name with no space, so Hangul does not count as spaced here. */
  private static boolean isInSpacedWord(int c) {
    Script script = Script.of(c);
    return script == null ? c >= '0' && c <= '9' : !script.isUnspaced() && script != Script.HANGUL;
  }
}
