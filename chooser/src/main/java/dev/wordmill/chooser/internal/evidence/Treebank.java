package dev.wordmill.chooser.internal.evidence;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.chooser.language.Language;
import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.input.InputOptions;
import dev.wordmill.results.Documents;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gold text on which the built-in tokenizers were measured. The figures are in {@code
 * treebanks.json}, which {@code bench/accuracy} makes.
 *
 * @param language its code
 * @param file the part that was scored, on which no model was trained
 * @param taught whether the built-in models learned from another part of it
 * @param f1 from 0 to 1, by tokenizer
 */
public record Treebank(
    String name, String language, String file, boolean taught, Map<String, Double> f1) {
  private static final List<Treebank> ALL = read();

  static List<Treebank> all() {
    return ALL;
  }

  private static List<Treebank> read() {
    try (InputStream in = Treebank.class.getResourceAsStream("treebanks.json")) {
      return List.of(new ObjectMapper().readValue(in, Treebank[].class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Treebank> of(Language language) {
    return all().stream().filter(one -> one.language.equals(language.code())).toList();
  }

  /** A copy with new scores, measured on its file in a folder. */
  Treebank measure(Path folder, Tokenizers registry) throws IOException {
    List<String> names =
        registry.all().stream()
            .filter(one -> one.choices().isEmpty())
            .map(TokenizerProvider::name)
            .toList();
    List<Sentence> read = GoldFile.read(folder.resolve(file), InputOptions.DEFAULT);
    List<Sentence> gold =
        Gold.sentences(
            Gold.of(Map.of(file, read), names, WordRules.of(""), registry).stream()
                .filter(one -> one.learnedBy().isEmpty()));
    Map<String, Double> scores = new LinkedHashMap<>();
    for (String tokenizer : names) {
      scores.put(
          tokenizer,
          Math.round(1e3 * Score.f1Of(gold, registry.cutter(WordRules.of(tokenizer)))) / 1e3);
    }
    return new Treebank(name, language, file, taught, scores);
  }

  /** Prints a new {@code treebanks.json}. The argument is the folder of the gold files. */
  public static void main(String[] args) throws IOException {
    Tokenizers registry = Tokenizers.load();
    List<Treebank> measured = new ArrayList<>();
    for (Treebank treebank : all()) {
      measured.add(treebank.measure(Path.of(args[0]), registry));
    }
    System.out.print(Documents.toJson(measured));
  }
}
