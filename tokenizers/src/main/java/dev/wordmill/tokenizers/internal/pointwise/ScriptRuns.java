package dev.wordmill.tokenizers.internal.pointwise;

import com.ibm.icu.lang.UCharacter;
import dev.wordmill.text.Script;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the runs of a chunk that a model is to cut, and says which language each is in. A run of
 * Han and kana is Japanese or Chinese by the log-likelihood ratio of its letters, plus a capped
 * amount from the rest of the chunk.
 */
final class ScriptRuns {
  /** What a run is. {@code OTHER} is a script that only the user's model knows. */
  enum Kind {
    CHINESE,
    JAPANESE,
    THAI,
    OTHER,
    HANGUL
  }

  /** The cap on the evidence from the rest of the chunk: that of about two unambiguous letters. */
  private static final int MOST_CONTEXT = 100;

  private final @Nullable Alphabet own;
  private final @Nullable Kind ofHanAlone;
  private int[] starts = new int[16];
  private int[] ends = new int[16];
  private int[] evidence = new int[16];
  private Kind[] kinds = new Kind[16];
  private int size;

  /**
   * Makes one for a thread.
   *
   * @param own the alphabet of the user's model, if there is one
   * @param ofHanAlone the language of runs that have no kana, or null to go by their letters
   */
  ScriptRuns(@Nullable Alphabet own, @Nullable Kind ofHanAlone) {
    this.own = own;
    this.ofHanAlone = ofHanAlone;
  }

  /** Finds the runs, and returns their number. */
  int find(byte[] line, int start, int end) {
    size = 0;
    long all = 0;
    for (int at = Utf8.nextWide(line, start, end); at < end; at = Utf8.nextWide(line, at, end)) {
      Kind kind = kind(Utf8.codePointAt(line, at));
      if (kind == null) {
        at += Utf8.width(line[at]);
      } else {
        at = addRun(line, at, end, kind);
        all += evidence[size - 1];
      }
    }
    for (int run = 0; run < size; run++) {
      if (kinds[run] == Kind.CHINESE) {
        long context = Math.max(-MOST_CONTEXT, Math.min(MOST_CONTEXT, all - evidence[run]));
        Kind likelier = evidence[run] + context > 0 ? Kind.JAPANESE : Kind.CHINESE;
        kinds[run] =
            ofHanAlone == null
                    || ofHanAlone == likelier
                    || (likelier == Kind.JAPANESE && hasKana(line, run))
                ? likelier
                : ofHanAlone;
      }
    }
    return size;
  }

  private boolean hasKana(byte[] line, int run) {
    return new ScriptMix().add(line, starts[run], ends[run]).share(Script.KANA) > 0;
  }

  private int addRun(byte[] line, int start, int end, Kind kind) {
    byte[] weights = kind == Kind.CHINESE ? BuiltInModel.evidence() : null;
    int sum = 0;
    int at = start;
    while (at < end) {
      int c = Utf8.leadsThree(line[at]) ? Utf8.wideAt(line, at) : Utf8.codePointAt(line, at);
      if (weights != null && c <= Character.MAX_VALUE && weights[c] != 0) {
        sum += weights[c];
        at += 3;
      } else if (c == '.'
          ? kind == Kind.THAI && (at + 1 == end || line[at + 1] != '.')
          : continuesRun(c, kind)) {
        at += Utf8.width(line[at]);
      } else {
        break;
      }
    }
    if (size == kinds.length) {
      starts = Arrays.copyOf(starts, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
      evidence = Arrays.copyOf(evidence, 2 * size);
      kinds = Arrays.copyOf(kinds, 2 * size);
    }
    starts[size] = start;
    ends[size] = at;
    evidence[size] = sum;
    kinds[size++] = kind;
    return at;
  }

  private boolean continuesRun(int c, Kind kind) {
    if (kind == Kind.THAI && c >= 'ก' && c <= '\u0e4e') {
      return c <= '\u0e3a' || c >= 'เ';
    }
    return kind(c) == kind || (c != '。' && c != '、' && Alphabet.isAttached(c));
  }

  /** The kind of run that a letter can start, with all Han and kana as Chinese; or null. */
  private @Nullable Kind kind(int c) {
    if (CjkRuns.isPlain(c) || c == '〇' || c == '〆' || (c >= 'ｦ' && c <= 'ﾝ')) {
      return Kind.CHINESE;
    } else if ((c >= 'ก' && c <= 'ะ') || c == 'า' || (c >= 'เ' && c <= 'ๆ')) {
      return Kind.THAI;
    } else if (c >= '가' && c <= '힣') {
      return Kind.HANGUL;
    } else if (c >= 0x3400 && Script.of(c) == Script.HAN && UCharacter.isLetter(c)) {
      return Kind.CHINESE;
    }
    return own != null && own.mayStartWord(c) ? Kind.OTHER : null;
  }

  int start(int run) {
    return starts[run];
  }

  int end(int run) {
    return ends[run];
  }

  Kind kindOf(int run) {
    return kinds[run];
  }
}
