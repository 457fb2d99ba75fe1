package dev.wordmill.tokenizers.internal;

import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Library;
import java.util.Set;

/** The base of the built-in providers. Constructing one loads no library and no dictionary. */
public abstract class BuiltInProvider implements TokenizerProvider {
  private final String name;
  private final String description;
  private final Scope scope;
  private final Set<String> languages;

  protected BuiltInProvider(String name, String description, Scope scope, String... languages) {
    this.name = name;
    this.description = description;
    this.scope = scope;
    this.languages = Set.of(languages);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public Scope scope(WordRules rules) {
    return scope;
  }

  /** The libraries that it loads, beside ICU. */
  public Set<Library> libraries(WordRules rules) {
    return Set.of();
  }

  /** The fingerprints of the sentences that its models were trained on. */
  public Set<Integer> trainingSentences(WordRules rules) {
    return Set.of();
  }

  /**
   * Results record this. Those that segment start at 2, since stored results hold a version 1 that
   * did not normalize.
   */
  @Override
  public String version() {
    return segments() ? "2" : "1";
  }

  @Override
  public Set<String> languages() {
    return languages;
  }
}
