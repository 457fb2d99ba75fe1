package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.CRC32;

/** Recognizes the sentences that a tokenizer's models learned from, which cannot score it. */
public final class TrainingText {
  private TrainingText() {}

  /**
   * A checksum of a sentence's letters and digits, so that any form of a gold file gives the same.
   */
  public static int fingerprint(String sentence) {
    CRC32 checksum = new CRC32();
    Normalizer.normalize(sentence, Normalizer.Form.NFKC)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(c -> checksum.update(Character.toString(c).getBytes(UTF_8)));
    return (int) checksum.getValue();
  }

  /** Whether a model of this tokenizer was trained on a sentence. */
  public static Predicate<String> of(TokenizerProvider provider, WordRules rules) {
    Set<Integer> seen = new HashSet<>();
    if (provider instanceof PointwiseTokenizer.Auto
        || provider instanceof PointwiseTokenizer.Provider) {
      seen.addAll(BuiltInModel.sentences());
      provider.files(rules).forEach(model -> seen.addAll(Model.read(model).sentences()));
    }
    return sentence -> !seen.isEmpty() && seen.contains(fingerprint(sentence));
  }
}
