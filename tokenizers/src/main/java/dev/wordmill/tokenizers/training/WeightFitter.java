package dev.wordmill.tokenizers.training;

import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.internal.pointwise.Alphabet;
import dev.wordmill.tokenizers.internal.pointwise.Features;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Numbers the features of each gap for a {@link GapClassifier}, and quantizes its weights to bytes.
 */
final class WeightFitter {
  private static final int MOST_WEIGHTS = 150_000;

  private final Alphabet alphabet;
  private final Map<String, int[]> numbers = new LinkedHashMap<>();

  private final GapClassifier classifier;
  private int featureCount;
  private boolean hasBoundary;
  private boolean hasOtherGap;

  WeightFitter(Alphabet alphabet, GapClassifier classifier) {
    this.alphabet = alphabet;
    this.classifier = classifier;
  }

  /** Adds the gaps that a model would be asked about. */
  void add(Chunk chunk, ToIntFunction<String> classes) {
    int[] text = chunk.text().codePoints().toArray();
    Map<Integer, IntStream.Builder> features = new TreeMap<>();
    for (int gap = 1; gap < text.length; gap++) {
      if (alphabet.isInRun(text[gap - 1]) && alphabet.mayStartWord(text[gap])) {
        features.put(gap, IntStream.builder());
      }
    }
    Features.of(
        chunk.text(),
        alphabet,
        classes,
        (gap, key, index) -> {
          IntStream.Builder wanted = features.get(gap);
          if (wanted != null) {
            wanted.add(number(key, index));
          }
        });
    features.forEach(
        (gap, all) -> {
          boolean boundary = chunk.cuts().get(gap);
          hasBoundary |= boundary;
          hasOtherGap |= !boundary;
          classifier.add(all.build().sorted().toArray(), boundary);
        });
  }

  private int number(String key, int index) {
    int[] known = numbers.computeIfAbsent(key, unused -> new int[Features.WEIGHTS]);
    if (known[index] == 0) {
      known[index] = ++featureCount;
    }
    return known[index];
  }

  /** The largest weights, by the keys of {@link Features}. */
  SortedMap<String, byte[]> fit(double cost) {
    if (!hasBoundary || !hasOtherGap) {
      throw new TokenizerException(
          "the gold text shows no choice between cutting and not; part its words by spaces, with no tags, or mark them SpaceAfter=No in CoNLL-U");
    }
    double[] fitted = classifier.fit(cost);
    double[] sizes = DoubleStream.of(fitted).map(Math::abs).sorted().toArray();
    double least = sizes[Math.max(0, sizes.length - MOST_WEIGHTS)];
    double scale = Byte.MAX_VALUE / sizes[sizes.length - 1];
    SortedMap<String, byte[]> weights = new TreeMap<>();
    numbers.forEach(
        (key, known) -> {
          byte[] rounded = new byte[Features.WEIGHTS];
          for (int i = 0; i < rounded.length; i++) {
            double weight = known[i] == 0 ? 0 : fitted[known[i] - 1];
            rounded[i] = Math.abs(weight) < least ? 0 : (byte) Math.round(weight * scale);
          }
          if (!Arrays.equals(rounded, new byte[rounded.length])) {
            weights.put(key, rounded);
          }
        });
    return weights;
  }
}
