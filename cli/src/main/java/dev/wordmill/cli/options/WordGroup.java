package dev.wordmill.cli.options;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.JobSettings;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Traits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a word is. */
public final class WordGroup {

  @Option(
      names = {"-t", "--tokenizer"},
      order = 200,
      paramLabel = "NAME[:ARGUMENT]",
      description = {
        "How to cut words; 'wordmill tokenizers' lists the choices.",
        "The default is auto, but choose and bench try several. Repeat it to compare in those and in tokenize."
      })
  List<String> tokenizers = new ArrayList<>();

  @Option(
      names = "--pattern",
      order = 201,
      paramLabel = "REGEX",
      description = "The separator of the regex tokenizer (default: Unicode white space).")
  @Nullable String pattern;

  @Option(
      names = "--lang",
      order = 202,
      paramLabel = "LANG",
      description =
          "The text's language, for --lowercase and for Han that could be Chinese or Japanese.")
  public @Nullable String lang;

  @Option(names = "--lowercase", order = 203, description = "Count words in lower case.")
  boolean lowercase;

  @Option(
      names = "--normalize",
      order = 204,
      paramLabel = "none|nfc|nfkc|clean",
      description =
          "The form of the text before it is cut (default: clean for auto, none for splitting tokenizers, lucene and bpe, else nfc).")
  @Nullable Normalization normalization;

  @Option(
      names = "--stopwords",
      order = 205,
      paramLabel = "FILE",
      description = "Words to leave out, one a line. Repeat it for several lists.")
  List<Path> stopwords = new ArrayList<>();

  @Option(
      names = "--user-dict",
      order = 206,
      paramLabel = "FILE",
      description = "Words to keep whole, one a line. Repeat it for several lists.")
  List<Path> userDict = new ArrayList<>();

  @Mixin PluginOption plugins;

  public Tokenizers registry() {
    return plugins.registry();
  }

  /** The canonical names of the tokenizers given with -t, without duplicates. */
  public List<String> named() {
    registry(); // Outside the try, because a bad plug-in is a failure and not a usage error.

    try {
      List<String> names = new ArrayList<>();
      for (String given : tokenizers) {
        WordRules rules = registry().select(WordRules.of(given), given);
        registry().files(rules);
        names.add(rules.tokenizer());
      }
      return names.stream().distinct().toList();
    } catch (TokenizerException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The settings with their tokenizer, for a command that takes one. */
  public JobSettings single(Settings settings) {
    UsageException.unless(named().size() < 2, "give -t once; this command takes one");
    JobSettings job = settings.job();
    WordRules rules =
        tokenizers.isEmpty() ? job.words() : job.words().withTokenizer(named().get(0));
    try {
      registry().check(rules);
    } catch (TokenizerException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    return job.withWords(rules);
  }

  /** The rules of each tokenizer that was named. Refuses an option that none of them takes. */
  public List<WordRules> each(Settings settings) {
    if (named().size() < 2) {
      return List.of(single(settings).words());
    }
    WordRules shared = settings.job().words();
    List<TokenizerProvider> providers = named().stream().map(registry()::get).toList();
    UsageException.unless(
        shared.pattern() == null || providers.stream().anyMatch(TokenizerProvider::takesPattern),
        "none of these tokenizers takes --pattern; add -t regex");
    UsageException.unless(
        shared.userWords().isEmpty() || providers.stream().anyMatch(Traits::takesUserWords),
        "none of these tokenizers takes --user-dict; add -t auto");
    return named().stream().map(name -> registry().select(shared, name)).toList();
  }

  /** Opens the cluster, after checking the plug-ins and tokenizer names. Close it when done. */
  public Cluster open(ClusterOptions cluster) throws IOException {
    named();
    return cluster.open(plugins.jars);
  }

  /** Bundles these options for a command that measures jobs in child processes. */
  public Setup setup(Settings settings, Cluster cluster) {
    Map<String, List<Path>> files = new TreeMap<>(settings.files());
    if (!plugins.jars.isEmpty()) {
      files.put(Setup.PLUGINS, plugins.jars);
    }
    return new Setup(settings.job(), named(), files, cluster, plugins.registry());
  }
}
