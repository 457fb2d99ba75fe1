package dev.wordmill.tokenizers.internal.pointwise;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordSink;
import dev.wordmill.tokenizers.internal.icu.IcuTokenizer;
import dev.wordmill.tokenizers.internal.pointwise.ScriptRuns.Kind;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts runs of Han, kana and Thai by a model, and leaves what is between them to {@code icu}. */
final class PointwiseTokenizer implements Tokenizer {
  /** Chinese particles, which follow many words but never form a compound with them. */
  private static final String PARTICLES = "的地得了着过是在和与及或也都就而把被之等吗呢吧啊";

  private final IcuTokenizer icu = new IcuTokenizer();

  private final Map<Kind, Predictor> predictors = new EnumMap<>(Kind.class);
  private final boolean forReaders;
  private final int windowBytes;
  private final ScriptRuns runs;
  private final KoreanWords korean = new KoreanWords();

  /**
   * Makes one for a thread.
   *
   * @param own a model for its language, in place of the built-in one
   * @param forReaders whether to keep Chinese compounds, Japanese greetings and loanwords whole,
   *     and Korean words with their numbers
   */
  PointwiseTokenizer(@Nullable CompiledModel own, boolean forReaders, @Nullable String language) {
    this(own, forReaders, language, Predictor.WINDOW_BYTES);
  }

  PointwiseTokenizer(
      @Nullable CompiledModel own, boolean forReaders, @Nullable String language, int windowBytes) {
    this.windowBytes = windowBytes;
    this.forReaders = forReaders;
    Kind ofHanAlone =
        "ja".equals(language) ? Kind.JAPANESE : "zh".equals(language) ? Kind.CHINESE : null;
    if (own != null) {
      Alphabet letters = own.alphabet();
      Predictor predictor = new Predictor(own, windowBytes);
      predictors.put(Kind.OTHER, predictor);
      if (letters.mayStartWord('ก')) {
        predictors.put(Kind.THAI, predictor);
      }
      if (letters.mayStartWord('一') || letters.mayStartWord('あ')) {
        Kind taught = letters.mayStartWord('あ') ? Kind.JAPANESE : Kind.CHINESE;
        predictors.put(taught, predictor);
        ofHanAlone = requireNonNullElse(ofHanAlone, taught);
      }
    }
    runs = new ScriptRuns(own == null ? null : own.alphabet(), ofHanAlone);
  }

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    if (Utf8.nextWide(line, start, end) == end) {
      icu.tokenize(line, start, end, sink);
      return;
    }
    for (int from = start, to; from < end; from = to + 1) {
      to = Utf8.nextMark(line, from, end, ' ', ' ');
      while (to < end && !Scope.CHUNK.isBoundary(line[to])) {
        to = Utf8.nextMark(line, to + 1, end, ' ', ' ');
      }
      cutChunk(line, from, to, sink);
    }
  }

  private void cutChunk(byte[] line, int start, int end, WordSink sink) {
    int count = runs.find(line, start, end);
    WordSink out = sink;
    for (int run = 0; run < count; run++) {
      out = forReaders && runs.kindOf(run) == Kind.HANGUL ? korean : out;
    }
    int done = start;
    for (int first = 0, past = 0; first < count; first = past) {
      Kind kind = runs.kindOf(first);
      while (past < count && runs.kindOf(past) == kind) {
        past++;
      }
      // A model sees the text around its runs too.
      Predictor predictor = kind == Kind.HANGUL ? null : predictor(kind);
      if (predictor != null) {
        predictor.score(line, done, past < count ? runs.start(past) : end);
      }
      for (int run = first, index = Predictor.FIRST; run < past; done = runs.end(run++)) {
        cutRest(line, done, runs.start(run), out);
        if (predictor != null) {
          korean.flush(line, sink);
          index = cutRun(line, run, predictor, index, sink);
        } else if (forReaders) {
          korean.addHangul(runs.start(run), runs.end(run));
        } else {
          out.accept(line, runs.start(run), runs.end(run));
        }
      }
    }
    cutRest(line, done, end, out);
    korean.flush(line, sink);
  }

  private void cutRest(byte[] line, int start, int end, WordSink out) {
    if (start < end) {
      icu.cutChunk(line, start, end, out);
    }
  }

  private Predictor predictor(Kind kind) {
    Predictor predictor = predictors.get(kind);
    if (predictor == null) {
      predictor = new Predictor(BuiltInModel.valueOf(kind.name()).tables(), windowBytes);
      predictors.put(kind, predictor);
    }
    return predictor;
  }

  /** Passes on a run's words, and returns the index of the character after it. */
  private int cutRun(byte[] line, int run, Predictor gaps, int from, WordSink out) {
    int word = gaps.seek(from, runs.start(run));
    int start = wordStart(gaps, word);
    boolean joins = forReaders && runs.kindOf(run) == Kind.JAPANESE;
    while (true) {
      int words = gaps.findEnds(word, runs.end(run));
      for (int i = 0; i < words && gaps.end(i) <= gaps.settled(); i++) {
        i = joins && gaps.startsCompound(word) ? lastOfWhole(gaps, word, i, words) : i;
        int end = gaps.end(i);
        if (!(forReaders
            && gaps.isCompound(word, end + 1)
            && i + 1 < words
            && isSuffix(gaps, word, end, gaps.end(i + 1)))) {
          if (start < gaps.offset(end)) {
            out.accept(line, start, gaps.offset(end));
          }
          word = end;
          start = wordStart(gaps, word);
        }
      }
      if (gaps.offset(word) == runs.end(run)) {
        return word;
      }
      // Of a word that is too long for a compound, the next window needs only the end.
      word = gaps.slideTo(gaps.offset(Math.max(word, gaps.settled() - Features.LONGEST_WORD)));
    }
  }

  /** The offset of the word at an index. A dot that ends no Thai abbreviation is no part of it. */
  private static int wordStart(Predictor gaps, int word) {
    return gaps.offset(gaps.folded(word) == '.' ? word + 1 : word);
  }

  /** The last word of the longest greeting or loanword at {@code start}; else {@code first}. */
  private static int lastOfWhole(Predictor gaps, int start, int first, int words) {
    int last = first;
    for (int i = first; i < Math.min(words, first + Features.LONGEST_WORD); i++) {
      last = gaps.isCompound(start, gaps.end(i)) ? i : last;
    }
    return last;
  }

  /** Whether a word is one character that may make a compound with the word before, as in 图书馆. */
  private static boolean isSuffix(Predictor gaps, int before, int start, int end) {
    return start - before > 1 && end == start + 1 && PARTICLES.indexOf(gaps.folded(start)) < 0;
  }
}
