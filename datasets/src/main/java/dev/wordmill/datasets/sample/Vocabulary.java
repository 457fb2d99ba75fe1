package dev.wordmill.datasets.sample;

import dev.wordmill.job.table.CountTable;
import dev.wordmill.job.table.WordTally;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.WordCutter;
import java.util.stream.LongStream;

/**
 * Estimates how a text's distinct words grow with its size: by rarefaction within the sample, and
 * by Heaps' law beyond it. The sample is divided into equal stretches, and a word counts once for
 * each stretch that has it, so that bursts of one word do not mislead.
 */
public final class Vocabulary {

  private static final long TABLE_BYTES = Runtime.getRuntime().maxMemory() / 2;

  /**
   * The parameters for extrapolating beyond a sample. Heaps' exponent keeps falling there, and then
   * levels off.
   *
   * @param drop how far it starts below the sample's last exponent e, as a multiple of e(1 - e)
   * @param bendKept how fast it falls, against how fast it did within the sample
   * @param levelsOffAfter the logarithm of the growth in which it makes most of its fall
   * @param mostFall the share of it that it may lose
   */
  public record Extrapolation(
      int stretches, double drop, double bendKept, double levelsOffAfter, double mostFall) {
    /**
     * Fitted to samples of 14 real texts, among them prose, dictionaries, manuals and source code.
     */
    public static final Extrapolation USUAL = new Extrapolation(64, 0.06, 1.6, 2, 0.25);

    /** The generator's, which cannot change without changing the bytes of stored recipes. */
    public static final Extrapolation OF_GENERATOR = new Extrapolation(16, 0, 0.4, 5, 0.5);
  }

  private final long bytes;
  private final Extrapolation extrapolation;
  private final int stretches;

  /** At each index, the number of words that are in just that many stretches. */
  private final long[] wordsIn;

  private long tokens;
  private long tokenBytes;
  private long wordBytes;
  private long rareWordBytes;
  private long topCount;

  private Vocabulary(long bytes, Extrapolation extrapolation) {
    this.extrapolation = extrapolation;
    stretches = extrapolation.stretches;
    wordsIn = new long[stretches + 1];
    this.bytes = bytes;
  }

  public static Vocabulary of(Sample sample, WordCutter cutter) {
    return of(sample, cutter, Extrapolation.USUAL);
  }

  public static Vocabulary of(Sample sample, WordCutter cutter, Extrapolation extrapolation) {
    Vocabulary vocabulary = new Vocabulary(sample.bytes(), extrapolation);
    CountTable incidence =
        new CountTable(
            TABLE_BYTES,
            full -> {
              throw new OutOfMemoryError("the sample's words do not fit");
            });
    long[] top = {0};
    WordTally stretch =
        new WordTally(
            cutter,
            TABLE_BYTES,
            true,
            (word, start, end, count) -> {
              vocabulary.tokens += count;
              vocabulary.tokenBytes += count * (end - start);
              top[0] = Math.max(top[0], count);
              incidence.accept(word, start, end);
            });
    long done = 0;
    int finished = 0;
    for (byte[] block : sample.blocks()) {
      for (int at = 0; at < block.length; ) {
        long boundary = (finished + 1) * vocabulary.bytes / extrapolation.stretches;
        int end = (int) Math.min(block.length - 1L, at + Math.max(0, boundary - done - 1));
        while (!Scope.CHUNK.isBoundary(block[end++])) {
          // A block ends with a line feed.
        }
        for (int line = at, lineEnd; line < end; line = lineEnd + 1) {
          lineEnd = Utf8.lineEnd(block, line, end);
          stretch.add(block, line, lineEnd);
        }
        done += end - at;
        at = end;
        if (done >= boundary) {
          stretch.flush();
          vocabulary.topCount += top[0];
          top[0] = 0;
          finished++;
        }
      }
    }
    stretch.flush();
    incidence.drain(vocabulary::addWord);
    return vocabulary;
  }

  private void addWord(byte[] word, int start, int end, long in) {
    wordsIn[(int) Math.min(stretches, in)]++;
    wordBytes += end - start;
    rareWordBytes += in == 1 ? end - start : 0;
  }

  public long tokens() {
    return tokens;
  }

  public long distinctWords() {
    return LongStream.of(wordsIn).sum();
  }

  /** The mean size of a word as it occurs. */
  public double tokenBytes() {
    return (double) tokenBytes / Math.max(1, tokens);
  }

  /** The share of the words that the commonest one takes. */
  public double topShare() {
    return (double) topCount / Math.max(1, tokens);
  }

  /** The mean size of the distinct words when there are this many. New ones are like rare ones. */
  public double wordBytesAt(double distinct) {
    double rare = (double) rareWordBytes / Math.max(1, wordsIn[1]);
    double mean = (double) wordBytes / Math.max(1, distinctWords());
    return distinct <= distinctWords()
        ? mean
        : rare + (mean - rare) * (double) distinctWords() / distinct;
  }

  /** The exponent of Heaps' law over the sample's last doubling. */
  public double heapsExponent() {
    return exponent(stretches / 2, stretches);
  }

  /**
   * The distinct words to expect in this many bytes of such text, more or fewer than the sample.
   */
  public double distinctAt(double textBytes) {
    double wanted = stretches * textBytes / (double) Math.max(1, bytes);
    if (wanted < stretches) {
      int below = Math.max(1, (int) wanted);
      return rarefied(below) * StrictMath.pow(wanted / below, exponent(below, below + 1));
    }
    double after = extrapolation.levelsOffAfter;
    double slope = heapsExponent() * (1 - extrapolation.drop * (1 - heapsExponent()));
    double bend =
        Math.max(0, exponent(stretches / 8, stretches / 4) - heapsExponent()) / StrictMath.log(4);
    double fall = Math.min(slope * extrapolation.mostFall, extrapolation.bendKept * bend * after);
    double x = StrictMath.log(wanted / stretches);
    double half = StrictMath.log(2) / 2; // The slope was measured this far before the sample's end.
    double unfallen = after * (StrictMath.exp(-half / after) - StrictMath.exp(-(x + half) / after));
    return (double) distinctWords() * StrictMath.exp((slope - fall) * x + fall * unfallen);
  }

  private double exponent(int from, int to) {
    return tokens == 0
        ? 0
        : StrictMath.log(rarefied(to) / rarefied(from)) / StrictMath.log((double) to / from);
  }

  /**
   * Rarefaction: the expected number of distinct words in this many stretches, chosen at random.
   */
  private double rarefied(int chosen) {
    double distinct = 0;
    double missed = 1;
    for (int in = 1; in <= stretches; in++) {
      missed *= Math.max(0, stretches - chosen - in + 1.0) / (stretches - in + 1);
      distinct += (double) wordsIn[in] * (1 - missed);
    }
    return distinct;
  }
}
