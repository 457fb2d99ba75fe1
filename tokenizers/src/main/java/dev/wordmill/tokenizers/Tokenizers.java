package dev.wordmill.tokenizers;

import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.internal.BuiltIn;
import dev.wordmill.tokenizers.internal.filter.UserDictionary;
import dev.wordmill.tokenizers.internal.filter.UserWordMatcher;
import dev.wordmill.tokenizers.registry.Traits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The registry: the built-in tokenizers, and those that {@link ServiceLoader} finds. Make it once
 * and pass it on; threads may share it.
 */
public final class Tokenizers {
  private final ClassLoader plugins;
  private @Nullable List<TokenizerProvider> all;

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

  /** Every tokenizer, the built-in ones first. Only the first call looks for plug-ins. */
  public synchronized List<TokenizerProvider> all() {
    if (all == null) {
      all = BuiltIn.withPlugins(plugins);
    }
    return new ArrayList<>(all);
  }

  /**
   * The tokenizer of this name, which may have an argument.
   *
   * @throws TokenizerException if there is none
   */
  public TokenizerProvider get(String tokenizer) {
    String name = WordRules.of(tokenizer).tokenizerName();
    // Looking for plug-ins opens every jar on the class path, so it comes second.
    TokenizerProvider found = find(name, BuiltIn.ALL);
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
    TokenizerProvider provider = get(rules.tokenizer());
    Scope scope = provider.scope(rules);
    // Normalizing can put a space into a word.
    boolean phrases =
        rules.userWords().stream()
            .map(Traits.normalizer(Traits.form(provider, rules)))
            .anyMatch(word -> word.codePoints().anyMatch(Character::isSpaceChar));
    return scope == Scope.CHUNK && phrases && Traits.takesUserWords(provider) ? Scope.LINE : scope;
  }

  /**
   * Adapts rules that several tokenizers share to one of them. Its name gets the provider's
   * spelling, and a pattern that it does not take is left out.
   */
  public WordRules select(WordRules rules, String tokenizer) {
    TokenizerProvider provider = get(tokenizer);
    String argument = WordRules.of(tokenizer).argument();
    WordRules own = rules.withTokenizer(provider.name() + (argument == null ? "" : ":" + argument));
    return own.pattern() == null || provider.takesPattern() ? own : own.withPattern(null);
  }

  /**
   * The files that the rules' tokenizer reads.
   *
   * @throws TokenizerException if one is missing, or the tokenizer takes no argument and has one
   */
  public List<Path> files(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    if (rules.argument() != null && provider.argument() == null) {
      throw new TokenizerException(
          provider.name() + " takes no argument; leave out the colon and what follows it");
    }
    List<Path> files = provider.files(rules);
    if (files.isEmpty() && !provider.choices().isEmpty() && !isChoice(provider, rules)) {
      throw new TokenizerException(
          "there is no tokenizer '%s'; write %s:%s, with one of %s"
              .formatted(
                  rules.tokenizer(),
                  provider.name(),
                  provider.argument(),
                  String.join(", ", provider.choices())));
    }
    for (Path file : files) {
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw new TokenizerException(
            provider.name() + " needs " + file + ", which is not a readable file");
      }
    }
    return files;
  }

  /** Whether the rules' tokenizer would read a file, which is not opened to find that out. */
  public boolean readsFiles(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    return provider.choices().isEmpty()
        ? !provider.files(rules).isEmpty()
        : rules.argument() != null && !isChoice(provider, rules);
  }

  private static boolean isChoice(TokenizerProvider provider, WordRules rules) {
    return provider.choices().stream().anyMatch(name -> name.equalsIgnoreCase(rules.argument()));
  }

  /**
   * Checks that the tokenizer can use the argument, the pattern and the user words. This loads no
   * dictionary.
   *
   * @throws TokenizerException if it would ignore one of them
   */
  public void check(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    files(rules);
    if (rules.pattern() != null) {
      if (!provider.takesPattern()) {
        throw unused(provider.name() + " takes no ", "pattern", "regex");
      }
      provider.create(rules);
    }
    if (!rules.userWords().isEmpty() && !Traits.takesUserWords(provider)) {
      throw unused(
          provider.name()
              + (provider.segments()
                  ? " has a vocabulary of its own"
                  : " only splits at separators")
              + ", so it takes no ",
          "user-dict",
          WordRules.DEFAULT_TOKENIZER);
    }
  }

  private static TokenizerException unused(String why, String option, String better) {
    return new TokenizerException(
        Message.of(why, Message.option(option), "; use ", Message.option("tokenizer", better)),
        null);
  }

  /**
   * Makes a cutter for one thread. Rules that the tokenizer cannot use are ignored, so that one set
   * can serve several tokenizers; call {@link #check} to refuse them.
   *
   * @throws TokenizerException if the rules name no tokenizer, or do not suit it
   */
  public WordCutter cutter(WordRules rules) {
    TokenizerProvider provider = get(rules.tokenizer());
    Normalization form = Traits.form(provider, rules);
    files(rules);
    Tokenizer tokenizer = provider.create(rules);
    if (!rules.userWords().isEmpty() && Traits.takesUserWords(provider)) {
      tokenizer =
          new UserDictionary(new UserWordMatcher(rules, form), tokenizer, provider.overlaps());
    }
    return new WordCutter(tokenizer, scope(rules), provider.segments(), form, rules);
  }
}
