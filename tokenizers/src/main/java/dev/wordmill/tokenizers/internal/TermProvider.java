package dev.wordmill.tokenizers.internal;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.Scope;

/**
 * The base of tokenizers that must match another system's output, such as Lucene's or tiktoken's.
 * They get whole records, with no normalization.
 */
public abstract class TermProvider extends BuiltInProvider {
  private final Purpose purpose;

  protected TermProvider(String name, String description, Purpose purpose) {
    super(name, description, Scope.RECORD);
    this.purpose = purpose;
  }

  @Override
  public Purpose purpose() {
    return purpose;
  }

  @Override
  public Normalization normalization() {
    return Normalization.NONE;
  }

  @Override
  public String version() {
    return "1";
  }
}
