package dev.wordmill.chooser.verdict;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wordmill.chooser.internal.evidence.Assessment;
import dev.wordmill.chooser.internal.evidence.Gold;
import dev.wordmill.chooser.internal.evidence.LanguageComparison;
import dev.wordmill.chooser.internal.evidence.Probe;
import dev.wordmill.chooser.internal.evidence.SampleText;
import dev.wordmill.chooser.internal.evidence.TokenizerTrial;
import dev.wordmill.chooser.internal.evidence.Treebank;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.harness.process.Clusters;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.JobSettings;
import dev.wordmill.results.Figures;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evidence on a sample, and the tokenizers that it points to.
 *
 * @param tokenizers those that the user named, or else all that suit the sample
 * @param notTimed the tokenizers for languages that the sample lacks
 * @param notes what the user should know of their gold and of the sample
 * @param accuracy the scores on each gold file
 * @param overlapping those of the tokenizers whose words overlap, as n-grams do
 */
public record Choice(
    String recommended,
    String reason,
    List<Advice> languages,
    Map<String, Double> scripts,
    List<Assessment> tokenizers,
    List<String> notTimed,
    List<String> notes,
    List<Accuracy> accuracy,
    @JsonIgnore List<String> overlapping) {

  /** The verdict and the evidence for one language. */
  public record Advice(
      @JsonUnwrapped Verdict verdict,
      @JsonUnwrapped LanguageComparison comparison,
      @JsonIgnore List<Treebank> treebanks) {}

  /** The scores on the sentences of one file and language, and whether a verdict rests on them. */
  public record Accuracy(String file, String language, boolean used, Map<String, Score> scores) {}

  /**
   * What to assess. If the setup names no tokenizers, that is every one that suits the sample.
   *
   * @param gold the sentences of each gold file, by its name
   */
  public record Question(List<String> lines, Map<String, List<Sentence>> gold, Setup setup) {}

  public static Choice of(Question question, DoubleConsumer progress)
      throws IOException, InterruptedException {
    WordRules rules = question.setup.job().words();
    Tokenizers registry = question.setup.registry();
    List<String> named = question.setup.tokenizers();
    SampleText sample = SampleText.of(question.lines, rules);
    // The default is always tried, as no other should be advised unless it is as good.
    List<String> names =
        named.isEmpty()
            ? candidates(sample, true, registry)
            : Stream.concat(named.stream(), Stream.of(WordRules.DEFAULT_TOKENIZER))
                .distinct()
                .toList();
    List<Gold> gold = Gold.of(question.gold, names, rules, registry);
    return of(
        sample,
        gold,
        Probe.run(names, sample, gold, question.setup, progress),
        named,
        rules,
        registry);
  }

  /**
   * The tokenizers that need no argument: those that suit some language of the sample if {@code
   * suited}, and else the others.
   */
  private static List<String> candidates(SampleText sample, boolean suited, Tokenizers registry) {
    return registry.all().stream()
        .filter(one -> one.choices().isEmpty())
        .filter(
            one ->
                suited
                    == (one.languages().isEmpty()
                        || sample.parts().stream().anyMatch(part -> part.suits(one))))
        .map(TokenizerProvider::name)
        .toList();
  }

  static Choice of(
      SampleText sample,
      List<Gold> gold,
      List<TokenizerTrial> trials,
      List<String> named,
      WordRules rules,
      Tokenizers registry) {
    Judge judge = new Judge(trials, named, registry);
    List<String> notes = new ArrayList<>();
    List<Gold> sound = new ArrayList<>();
    List<Accuracy> accuracy = new ArrayList<>();
    for (Gold one : gold) {
      Map<String, Score> scores = judge.scores(one);
      String flaw = GoldCheck.flaw(one, sample, scores.values());
      if (flaw == null) {
        sound.add(one);
      }
      notes.addAll(notes(one, flaw));

      accuracy.add(new Accuracy(one.file(), one.language().name(), flaw == null, scores));
    }
    int examples = sample.parts().size() > 1 ? 1 : 3;
    List<Advice> languages = new ArrayList<>();
    for (SampleText.Part part : sample.parts()) {
      Verdict verdict = judge.verdict(part, sound);
      List<TokenizerTrial> shown =
          trials.stream()
              .filter(trial -> named.contains(trial.name()) || part.suits(trial.provider()))
              .toList();
      languages.add(
          new Advice(
              verdict,
              LanguageComparison.of(part, shown, verdict.recommended(), examples, rules, registry),
              Treebank.of(part.language())));
    }
    List<TokenizerTrial> asked =
        trials.stream().filter(trial -> named.isEmpty() || named.contains(trial.name())).toList();
    Recommendation best = Recommendation.of(languages.stream().map(Advice::verdict).toList());
    return new Choice(
        best.tokenizer(),
        best.reason(),
        languages,
        sample.scripts().shares(),
        asked.stream().map(trial -> scored(trial, gold, judge)).toList(),
        named.isEmpty() ? candidates(sample, false, registry) : List.of(),
        notes,
        accuracy,
        asked.stream()
            .filter(trial -> trial.provider().overlaps())
            .map(TokenizerTrial::name)
            .toList());
  }

  private static List<String> notes(Gold gold, @Nullable String flaw) {
    if (flaw != null) {
      return List.of("The gold in " + gold.file() + " is not used: " + flaw + ".");
    }
    List<String> notes = new ArrayList<>();
    gold.learnedBy()
        .forEach(
            name ->
                notes.add(
                    "%s was trained on %s, which is therefore no evidence for it."
                        .formatted(name, gold.file())));
    if (gold.leftOut() > 0) {
      notes.add(
          "Sentences of %s that a model was trained on are left out: %s."
              .formatted(gold.file(), Figures.of((double) gold.leftOut())));
    }
    return notes;
  }

  private static Assessment scored(TokenizerTrial trial, List<Gold> gold, Judge judge) {
    List<Gold> fair = gold.stream().filter(one -> one.judges(trial)).toList();
    return fair.isEmpty()
        ? trial.assessment()
        : trial.assessment().scored(judge.score(trial, fair));
  }

  /** The command that counts these inputs as advised, for a shell. */
  public String command(Setup setup, List<String> inputs) {
    JobSettings job = setup.forTokenizer(recommended);
    List<String> line = new ArrayList<>(List.of("wordmill", "count", "-t", recommended));
    line.addAll(setup.arguments(job));
    String cluster = Clusters.name(setup.cluster());
    line.addAll(cluster == null ? List.of() : List.of("--cluster=" + cluster));
    inputs.forEach(input -> line.add(input.matches("-.+") ? "./" + input : input));
    line.addAll(inputs.isEmpty() ? List.of("INPUT") : List.of());
    return line.stream().map(Choice::quoted).collect(joining(" "));
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:=+@,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
