package dev.wordmill.tokenizers.internal.lucene;

import static java.util.stream.Collectors.joining;

import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharFilterFactory;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.analysis.custom.CustomAnalyzer;

/** A user's analyzer: char filters, a tokenizer and filters, by the names of Lucene's factories. */
record Chain(Path file, List<Step> steps) {
  /** The kinds of step, in their order. */
  enum Kind {
    CHAR_FILTER("charFilters", "cjkWidth|persian"),
    TOKENIZER("tokenizer", "standard|whitespace|letter"),
    FILTER(
        "filters",
        "\\w+(Stem|Normalization|Lowercase|Folding)|lowercase|uppercase|stop|keepWord|length"
            + "|snowballPorter|englishPossessive|elision|apostrophe|decimalDigit|cjkWidth"
            + "|keywordMarker|stemmerOverride|keywordRepeat|removeDuplicates|nGram|edgeNGram");

    final String key;

    /** A regex for the names of steps that never look past white space. */
    private final String local;

    Kind(String key, String local) {
      this.key = key;
      this.local = "(?i)" + local;
    }

    private Set<String> names() {
      return switch (this) {
        case CHAR_FILTER -> CharFilterFactory.availableCharFilters();
        case TOKENIZER -> TokenizerFactory.availableTokenizers();
        case FILTER -> TokenFilterFactory.availableTokenFilters();
      };
    }

    private Class<?> factory(String name) {
      return switch (this) {
        case CHAR_FILTER -> CharFilterFactory.lookupClass(name);
        case TOKENIZER -> TokenizerFactory.lookupClass(name);
        case FILTER -> TokenFilterFactory.lookupClass(name);
      };
    }

    /** The name of a factory that may be given by its class, as in solr.StopFilterFactory. */
    String nameOf(String written) {
      String simple = written.substring(written.lastIndexOf('.') + 1);
      return written.endsWith("Factory")
          ? names().stream()
              .filter(name -> factory(name).getSimpleName().equals(simple))
              .findFirst()
              .orElse(written)
          : written;
    }
  }

  /** One step of the chain. {@code place} is its file and line, for messages. */
  record Step(Kind kind, String name, Map<String, String> arguments, String place) {}

  static Chain read(Path file) {
    return new Chain(file, new ChainFile(file).steps());
  }

  Scope scope() {
    return steps.stream().allMatch(step -> step.name.matches(step.kind.local))
        ? Scope.CHUNK
        : Scope.RECORD;
  }

  /** A dictionary is needed if a step or an argument names its language, as all its classes do. */
  Set<Library> libraries() {
    String named =
        steps.stream()
            .map(step -> step.name + step.arguments)
            .collect(joining())
            .toLowerCase(Locale.ROOT);
    Set<Library> needed = EnumSet.of(Library.LUCENE);
    Map.of("japanese", Library.KUROMOJI, "korean", Library.NORI, "chinese", Library.SMARTCN)
        .forEach(
            (language, dictionary) -> {
              if (named.contains(language)) {
                needed.add(dictionary);
              }
            });
    return needed;
  }

  /** Its own file, and then those that its arguments name. This builds nothing. */
  List<Path> files() {
    ChainFolder folder = new ChainFolder(file);
    return Stream.concat(Stream.of(file), steps.stream().flatMap(step -> named(step, folder)))
        .distinct()
        .toList();
  }

  private static Stream<Path> named(Step step, ChainFolder folder) {
    return step.arguments.values().stream()
        .flatMap(value -> Stream.of(value.split(",")))
        .flatMap(name -> folder.find(name.strip()).stream());
  }

  Analyzer analyzer() {
    ChainFolder folder = new ChainFolder(file);
    CustomAnalyzer.Builder builder = CustomAnalyzer.builder(folder);
    for (Step step : steps) {
      requireKnown(step);
      try {
        add(step, builder, folder);
      } catch (CharacterCodingException e) {
        throw fault(step, "a file that it names is not in UTF-8; save it so", e);
      } catch (NumberFormatException e) {
        throw fault(step, "a number is needed, and a switch is 0 or 1 here. " + e.getMessage(), e);
      } catch (IOException | RuntimeException e) {
        String read =
            named(step, folder)
                .map(Path::getFileName)
                .map(String::valueOf)
                .collect(joining(" or "));
        throw fault(step, reason(e) + (read.isEmpty() ? "" : " (in " + read + ")"), e);
      }
    }
    return builder.build();
  }

  private static void add(Step step, CustomAnalyzer.Builder builder, ChainFolder folder)
      throws IOException {
    if (step.arguments.containsKey("hyphenator")) {
      folder.requireSelfContained(step.arguments.get("hyphenator"));
    }
    Map<String, String> arguments = new HashMap<>(step.arguments); // A factory empties the map.
    switch (step.kind) {
      case CHAR_FILTER -> builder.addCharFilter(step.name, arguments);
      case TOKENIZER -> builder.withTokenizer(step.name, arguments);
      case FILTER -> builder.addTokenFilter(step.name, arguments);
    }
  }

  private static void requireKnown(Step step) {
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    known.addAll(step.kind.names());
    if (!known.contains(step.name)) {
      List<String> alike =
          known.stream().filter(name -> name.regionMatches(true, 0, step.name, 0, 3)).toList();
      throw new TokenizerException(
          "%s: Lucene has no '%s' for %s; it has %s"
              .formatted(
                  step.place,
                  step.name,
                  step.kind.key,
                  String.join(", ", alike.isEmpty() ? known : alike)));
    }
  }

  /** Lucene wraps the reason that a file was refused, such as its line, in a general one. */
  private static String reason(Throwable failure) {
    String own = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    Throwable cause = failure.getCause();
    return cause == null
        ? own
        : own.equals(cause.toString()) ? reason(cause) : own + " " + reason(cause);
  }

  private static TokenizerException fault(Step step, String problem, Throwable cause) {
    return new TokenizerException(step.place + ", " + step.name + ": " + problem, cause);
  }
}
