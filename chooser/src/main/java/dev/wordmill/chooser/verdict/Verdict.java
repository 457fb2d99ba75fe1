package dev.wordmill.chooser.verdict;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Map;

/**
 * The tokenizer for word lists in one language, and why.
 *
 * @param name the language's
 * @param share of the sample's bytes
 * @param f1 what the evidence gives each tokenizer that may be advised
 */
public record Verdict(
    String name,
    double share,
    String recommended,
    Evidence evidence,
    String reason,
    @JsonIgnore Map<String, Double> f1) {
  /** A smaller difference in F1 is no reason to prefer a tokenizer. */
  static final double TIE = 0.005;
}
