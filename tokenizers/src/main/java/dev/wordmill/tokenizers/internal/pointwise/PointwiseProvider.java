package dev.wordmill.tokenizers.internal.pointwise;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The entry of {@code pointwise} in the registry. */
public final class PointwiseProvider extends BuiltInProvider {
  /** Caches users' compiled models for all tasks, by each file's path, time and size. */
  private static final Map<List<Object>, CompiledModel> COMPILED = new ConcurrentHashMap<>();

  public PointwiseProvider() {
    super("pointwise", "A trained model for Chinese, Japanese and Thai, or your own", Scope.CHUNK);
  }

  @Override
  public String argument() {
    return "MODEL";
  }

  @Override
  public List<Path> files(WordRules rules) {
    return rules.argument() == null ? List.of() : List.of(Path.of(rules.argument()));
  }

  @Override
  public String version() {
    return "1";
  }

  /** A user's model is compiled with the word lists that it was trained with. */
  @Override
  public Set<Library> libraries(WordRules rules) {
    return rules.argument() == null
        ? Set.of(Library.MODELS)
        : Set.of(Library.MODELS, Library.JIEBA, Library.LUCENE, Library.KUROMOJI);
  }

  @Override
  public Tokenizer create(WordRules rules) {
    List<Path> model = files(rules);
    return new PointwiseTokenizer(
        model.isEmpty() ? null : compiled(model.get(0)), false, rules.language());
  }

  @Override
  public Set<Integer> trainingSentences(WordRules rules) {
    Set<Integer> seen = new HashSet<>(BuiltInModel.sentences());
    files(rules).forEach(model -> seen.addAll(Model.read(model).sentences()));
    return seen;
  }

  private static CompiledModel compiled(Path file) {
    try {
      List<Object> key =
          List.of(file.toRealPath(), Files.getLastModifiedTime(file), Files.size(file));
      COMPILED.keySet().removeIf(other -> other.get(0).equals(key.get(0)) && !other.equals(key));
      return COMPILED.computeIfAbsent(key, unused -> ModelCompiler.compile(Model.read(file)));
    } catch (IOException e) {
      throw new TokenizerException("cannot read the model " + file, e);
    }
  }

  /** The entry of {@code auto} in the registry. */
  public static final class Auto extends BuiltInProvider {
    public Auto() {
      super("auto", "The words that a reader sees, in any mix of languages", Scope.CHUNK);
    }

    @Override
    public Normalization normalization() {
      return Normalization.CLEAN;
    }

    @Override
    public String version() {
      return "3";
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.MODELS);
    }

    @Override
    public Set<Integer> trainingSentences(WordRules rules) {
      return BuiltInModel.sentences();
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return new PointwiseTokenizer(null, true, rules.language());
    }
  }
}
