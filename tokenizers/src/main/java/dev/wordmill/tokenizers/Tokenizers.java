package dev.wordmill.tokenizers;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The registry: the built-in tokenizers, and those that {@link ServiceLoader} finds. */
public final class Tokenizers {
  private final ClassLoader plugins;

  private Tokenizers(ClassLoader plugins) {
    this.plugins = plugins;
  }

  /** The registry with the plug-ins of this thread's context class loader. */
  public static Tokenizers load() {
    return load(Thread.currentThread().getContextClassLoader());
  }

  /** The registry with the plug-ins of the given class loader. */
  public static Tokenizers load(ClassLoader plugins) {
    return new Tokenizers(plugins);
  }

  /** Every tokenizer, the built-in ones first. */
  public List<TokenizerProvider> all() {
    List<TokenizerProvider> all = builtIn();
    Plugins.addTo(all, plugins);
    return all;
  }

  /**
   * The tokenizer of this name.
   *
   * @throws TokenizerException if there is none
   */
  public TokenizerProvider get(String name) {
    // Looking for plug-ins opens every jar on the class path, so it comes second.
    TokenizerProvider found = find(name, builtIn());
    found = found == null ? find(name, all()) : found;
    if (found == null) {
      throw new TokenizerException(
          "there is no tokenizer '%s'; choose one of %s"
              .formatted(
                  name,
                  all().stream().map(TokenizerProvider::name).collect(Collectors.joining(", "))));
    }
    return found;
  }

  private static @Nullable TokenizerProvider find(String name, List<TokenizerProvider> providers) {
    for (TokenizerProvider provider : providers) {
      if (provider.name().equalsIgnoreCase(name)) {
        return provider;
      }
    }
    return null;
  }

  /** How much text the rules' tokenizer must see at once. This loads no dictionary. */
  public Scope scope(WordRules rules) {
    Scope scope = get(rules.tokenizer()).scope(rules);
    boolean phrases = rules.userWords().stream().anyMatch(word -> word.indexOf(' ') >= 0);
    return scope == Scope.CHUNK && phrases ? Scope.LINE : scope;
  }

  /**
   * Checks that the tokenizer can use the pattern and the user words. This loads no dictionary.
   *
   * @throws TokenizerException if it would ignore either
   */
  public void check(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    if (rules.pattern() != null) {
      if (provider.scope(rules) != Scope.WHOLE_LINE) {
        throw new TokenizerException(provider.name() + " takes no --pattern; add -t regex");
      }
      provider.create(rules);
    }
    if (!rules.userWords().isEmpty() && !provider.segments()) {
      throw new TokenizerException(
          provider.name() + " only splits at separators, so it takes no --user-dict; use -t icu");
    }
  }

  /**
   * Makes a cutter for one thread. So that one set of rules can serve several tokenizers, each
   * passes over what it cannot use; {@link #check} refuses that.
   *
   * @throws TokenizerException if the rules name no tokenizer, or do not suit it
   */
  public WordCutter cutter(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    Normalization form =
        Objects.requireNonNullElse(
            rules.normalization(), provider.segments() ? Normalization.NFC : Normalization.NONE);
    Tokenizer tokenizer = provider.create(rules);
    return new WordCutter(
        rules.userWords().isEmpty() || !provider.segments()
            ? tokenizer
            : new UserDictionary(rules, tokenizer),
        scope(rules),
        new WordFilter(form, rules.lowercase(), rules.stopwords()));
  }

  private static List<TokenizerProvider> builtIn() {
    List<TokenizerProvider> providers = new ArrayList<>();
    for (BuiltIn kind : BuiltIn.values()) {
      providers.add(kind.provider());
    }
    return providers;
  }
}
