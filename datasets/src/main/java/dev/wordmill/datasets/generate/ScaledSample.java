package dev.wordmill.datasets.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.datasets.sample.Vocabulary;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.text.Utf8;
import dev.wordmill.text.WritingSystem;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scales a sample up. It draws the sample's lines at random, and replaces each word that the sample
 * has only once (a hapax legomenon), since that is where a larger text has its new words.
 * Replacements come from a distribution whose tail is just heavy enough to give the vocabulary that
 * Heaps' law predicts. They start with the sample's own rare words, so the text is not anonymous.
 */
final class ScaledSample implements TextModel {
  /** Longer lines are taken in parts. */
  private static final int LONGEST_LINE = 1 << 14;

  /** A line, and the start, end and pool of each of its rare words. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Line(byte[] text, int[] rare) {}

  private final List<Line> lines = new ArrayList<>();
  private final List<RareWords> pools = new ArrayList<>();

  ScaledSample(Sample sample, long bytes, Tokenizers registry) {
    WordCutter cutter = registry.cutter(WordRules.of("icu").withNormalization(Normalization.NONE));
    List<byte[]> texts = texts(sample);
    Map<String, Integer> counts = new HashMap<>();
    for (byte[] text : texts) {
      cutter.spans(
          text,
          0,
          text.length,
          (t, from, to) -> counts.merge(new String(t, from, to - from, UTF_8), 1, Integer::sum));
    }
    if (counts.size() < 100) {
      throw new IllegalArgumentException("the sample has under 100 distinct words; give more text");
    }
    List<WritingSystem> kinds = List.of(WritingSystem.values());
    kinds.forEach(kind -> pools.add(new RareWords(kind)));
    for (byte[] text : texts) {
      WritingSystem kind = WritingSystem.of(new ScriptMix().add(text, 0, text.length));
      IntStream.Builder rare = IntStream.builder();
      cutter.spans(
          text,
          0,
          text.length,
          (t, from, to) -> {
            String word = new String(t, from, to - from, UTF_8);
            if (counts.getOrDefault(word, 0) == 1) {
              boolean unspaced = new ScriptMix().add(t, from, to).unspacedShare() > 0;
              int pool = kinds.indexOf(unspaced ? kind : WritingSystem.SPACED);
              pools.get(pool).add(word);
              rare.add(from).add(to).add(pool);
            }
          });
      lines.add(new Line(text, rare.build().toArray()));
    }
    double once = (double) counts.values().stream().filter(count -> count == 1).count();
    double scale = (double) bytes / (double) sample.bytes();
    double common =
        counts.values().stream()
            .sorted()
            .filter(n -> n > 1)
            .mapToDouble(n -> -StrictMath.expm1(-n * scale))
            .sum();
    double wanted =
        Vocabulary.of(sample, cutter, Vocabulary.Extrapolation.OF_GENERATOR)
                .distinctAt((double) bytes)
            - common;
    pools.forEach(pool -> pool.prepare(scale, wanted / Math.max(1, once), counts.keySet()));
  }

  private static List<byte[]> texts(Sample sample) {
    List<byte[]> texts = new ArrayList<>();
    for (byte[] block : sample.blocks()) {
      for (int start = 0; start < block.length; ) {
        int end = Utf8.lineEnd(block, start, Math.min(block.length, start + LONGEST_LINE));
        end = Utf8.previous(block, end + 1);
        byte[] text = Arrays.copyOfRange(block, start, end + 1);
        text[end - start] = '\n';
        texts.add(text);
        start =
            end
                + (block[end] == '\r' && block[end + 1] == '\n'
                    ? 2
                    : Scope.LINE.isBoundary(block[end]) ? 1 : 0);
      }
    }
    return texts;
  }

  @Override
  public void fill(SegmentBuffer text, SeededRandom random, long offset) {
    while (!text.isFull()) {
      Line line = lines.get(random.below(lines.size()));
      int done = 0;
      for (int i = 0; i < line.rare.length; i += 3) {
        text.add(line.text, done, line.rare[i]);
        pools.get(line.rare[i + 2]).write(text, random);
        done = line.rare[i + 1];
      }
      text.add(line.text, done, line.text.length);
    }
  }
}
