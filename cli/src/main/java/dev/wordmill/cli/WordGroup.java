package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.input.TextLines;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what a word is. */
final class WordGroup {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = {"-t", "--tokenizer"},
      order = 200,
      paramLabel = "TOKENIZER",
      description = {
        "How to cut words; 'wordmill tokenizers' lists the choices.",
        "The default is icu, but choose and bench try several. Repeat it to compare in those and in tokenize."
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
      description = "The text's language, where its script leaves that open.")
  @Nullable String lang;

  @Option(names = "--lowercase", order = 203, description = "Count words in lower case.")
  boolean lowercase;

  @Option(
      names = "--normalize",
      order = 204,
      paramLabel = "none|nfc|nfkc",
      description = "The words' Unicode form (default: nfc, but none for splitting tokenizers).")
  @Nullable Normalization normalization;

  @Option(
      names = "--stopwords",
      order = 205,
      paramLabel = "FILE",
      description = "Words to leave out, one a line.")
  @Nullable Path stopwords;

  @Option(
      names = "--user-dict",
      order = 206,
      paramLabel = "FILE",
      description = "Words to keep whole, one a line.")
  @Nullable Path userDict;

  @Mixin PluginOption plugins;

  Tokenizers registry() {
    return plugins.registry();
  }

  /** The rules, for a command that takes one tokenizer. */
  WordRules rules() throws IOException {
    if (tokenizers.size() > 1) {
      throw new ParameterException(command.commandLine(), "give -t once; this command takes one");
    }
    WordRules rules = allRules().get(0);
    try {
      registry().check(rules);
    } catch (TokenizerException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
    return rules;
  }

  /** The rules with each tokenizer named, or with the default one. */
  List<WordRules> allRules() throws IOException {
    List<String> dropped = read(stopwords);
    List<String> kept = read(userDict);
    Tokenizers registry = registry();
    List<WordRules> all = new ArrayList<>();
    try {
      for (String name : tokenizers.isEmpty() ? List.of(WordRules.DEFAULT_TOKENIZER) : tokenizers) {
        all.add(
            new WordRules(
                registry.get(name).name(), pattern, lang, lowercase, normalization, dropped, kept));
      }
    } catch (TokenizerException | IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
    return all;
  }

  /** These options and the input's, for other Wordmill processes. The tokenizer is left out. */
  Setup setup(InputGroup input, ClusterChoice cluster) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    values.put("--encoding", input.encoding.equals(UTF_8) ? null : input.encoding);
    values.put("--field", input.field);
    values.put("--pattern", pattern);
    values.put("--lang", lang);
    values.put("--normalize", normalization);
    values.values().removeIf(Objects::isNull);
    List<String> options = new ArrayList<>();
    values.forEach((option, value) -> options.add(option + "=" + value));
    options.addAll(input.lenient ? List.of("--lenient") : List.of());
    options.addAll(lowercase ? List.of("--lowercase") : List.of());
    return new Setup(options, files(), cluster.arguments(), cluster.conf());
  }

  /** The plug-ins and word lists, by their option. */
  Map<String, List<Path>> files() {
    Map<String, List<Path>> files = new TreeMap<>();
    files.put("--plugin", plugins.jars);
    files.put("--stopwords", Stream.ofNullable(stopwords).toList());
    files.put("--user-dict", Stream.ofNullable(userDict).toList());
    files.values().removeIf(List::isEmpty);
    return files;
  }

  private static List<String> read(@Nullable Path file) throws IOException {
    return file == null ? List.of() : TextLines.wordList(file);
  }
}
