package dev.wordmill.chooser.verdict;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.chooser.internal.evidence.Assessment;
import dev.wordmill.chooser.internal.evidence.Gold;
import dev.wordmill.chooser.internal.evidence.LanguageComparison;
import dev.wordmill.chooser.internal.evidence.SampleText;
import dev.wordmill.chooser.internal.evidence.TokenizerTrial;
import dev.wordmill.chooser.internal.evidence.WordFrequencies;
import dev.wordmill.chooser.page.ChoicePage;
import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.input.InputOptions;
import dev.wordmill.results.page.Section;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tokenizers really cut, but in this process, and their speeds are supplied. */
class ChoiceTest {
  private static final Tokenizers REGISTRY = Tokenizers.load();
  private static final WordRules RULES = WordRules.of("");
  private static final String CHINESE = "这个产品的质量不错，我们都很喜欢。";
  private static final String JAPANESE = "私は毎朝図書館で本を読みます。";
  private static final String ENGLISH =
      "We read a good book in the evening, and then we drink a cup of tea with all of our friends.";

  @TempDir Path folder;

  private List<Sentence> plain(String lines) throws IOException {
    return GoldFile.read(Files.writeString(folder.resolve("gold"), lines), InputOptions.DEFAULT);
  }

  private static List<Sentence> shared(String name) throws IOException {
    return GoldFile.read(SharedData.path("gold/" + name + ".conllu.gz"), InputOptions.DEFAULT);
  }

  /** A later tokenizer is a faster one. */
  private static Choice choose(
      List<String> lines, Map<String, List<Sentence>> files, String... others) {
    List<String> names = Stream.concat(Stream.of("auto"), Stream.of(others)).toList();
    SampleText sample = SampleText.of(lines, RULES);
    List<Gold> gold = Gold.of(files, names, RULES, REGISTRY);
    List<TokenizerTrial> trials = new ArrayList<>();
    for (String name : names) {
      WordCutter cutter = REGISTRY.cutter(WordRules.of(name));
      Map<String, WordFrequencies.Summary> words = new HashMap<>();
      List<String> cut =
          new ArrayList<>(Gold.sentences(gold.stream()).stream().map(Sentence::text).toList());
      for (SampleText.Part part : sample.parts()) {
        words.put(part.language().name(), WordFrequencies.of(part.lines(), cutter).summary());
        cut.addAll(part.excerpts());
      }
      trials.add(
          new TokenizerTrial(
              REGISTRY.get(name),
              new Assessment(name, 1 + trials.size(), 0, 0, 0, 0, 0, 0, null, null),
              words,
              cut.stream()
                  .distinct()
                  .collect(toMap(line -> line, line -> Sentence.spans(line, cutter::spans)))));
    }
    return Choice.of(sample, gold, trials, List.of(), RULES, REGISTRY);
  }

  private static List<String> verdicts(Choice choice) {
    return choice.languages().stream()
        .map(Choice.Advice::verdict)
        .map(one -> one.name() + " " + one.recommended() + " " + one.evidence())
        .toList();
  }

  @Test
  void goldSpeaksOnlyForItsOwnLanguage() throws IOException {
    Choice choice = choose(List.of(CHINESE), Map.of("ko", shared("ko-gsd-dev")), "standard");
    assertThat(verdicts(choice)).containsExactly("Chinese auto MEASURED");
    assertThat(choice.reason()).contains("85.1 on Chinese GCDT");
    assertThat(choice.notes()).singleElement().asString().contains("speaks only for Korean");
  }

  @Test
  void aMixGetsAVerdictForEachAndOneTokenizerThatHarmsNone() throws IOException {
    List<String> mix = List.of(CHINESE, JAPANESE, ENGLISH);
    Map<String, List<Sentence>> gold = Map.of("zh", shared("zh-gsdsimp-dev"));
    Choice choice = choose(mix, gold, "pointwise", "icu");
    assertThat(verdicts(choice))
        .containsOnly("Chinese pointwise GOLD", "Japanese auto MEASURED", "English auto MEASURED");
    assertThat(choice.recommended()).isEqualTo("pointwise");

    Choice withKorean = choose(List.of(CHINESE, "나는 책을 좋아한다"), gold, "pointwise");
    assertThat(withKorean.recommended()).isEqualTo("auto");
    assertThat(withKorean.reason()).contains("Chinese would be better counted apart");
  }

  @Test
  void trainingTextIsNoEvidence() throws IOException {
    List<String> thai = List.of("ฉันชอบอ่านหนังสือ");
    Choice choice = choose(thai, Map.of("train", shared("th-tud-train")), "icu");
    assertThat(verdicts(choice)).containsExactly("Thai auto MEASURED");
    assertThat(choice.notes()).singleElement().asString().contains("was trained on it");
    assertThat(choice.tokenizers())
        .extracting(one -> one.f1() != null)
        .containsExactly(false, true);

    List<Sentence> partly = new ArrayList<>(shared("th-tud-dev"));
    partly.addAll(shared("th-tud-train").subList(0, 1000));
    assertThat(choose(thai, Map.of("both", partly)).tokenizers().get(0).f1())
        .isEqualTo(choose(thai, Map.of("dev", shared("th-tud-dev"))).tokenizers().get(0).f1());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Hello , my good friend , this is the best of all the books that we have ever read !; 20; cannot tell tokenizers apart, as",
        "这个产品的质量不错; 20; looks misread, with under 3 words",
        "这个/r 产品/n 的/u 质量/n 不错/a; 20; looks misread, as the best F1",
        "这 个 产 品 的 质 量; 20; looks misread, as nearly every character",
        "产品\tNN; 20; looks misread, with under 3 words",
        "这个|产品|的|质量|不错; 3; under 10 sentences"
      })
  void flawedGoldIsCalledThatAndDecidesNothing(String line, int times, String note)
      throws IOException {
    Choice choice =
        choose(
            List.of(CHINESE, ENGLISH),
            Map.of("g", plain((line + "\n").repeat(times))),
            "whitespace",
            "standard");
    assertThat(verdicts(choice)).containsOnly("Chinese auto MEASURED", "English auto MEASURED");
    assertThat(choice.notes()).singleElement().asString().contains(note);
  }

  @Test
  void onlyAClearLeadUnseatsTheDefault() throws IOException {
    String agreed = "我们|都|很|喜欢|它\n".repeat(20);
    String parted = "他|去|图书|馆|了\n";
    assertThat(
            verdicts(
                choose(
                    List.of(CHINESE), Map.of("g", plain(agreed + parted.repeat(2))), "pointwise")))
        .containsExactly("Chinese auto GOLD");
    assertThat(
            verdicts(
                choose(
                    List.of(CHINESE), Map.of("g", plain(agreed + parted.repeat(9))), "pointwise")))
        .containsExactly("Chinese pointwise GOLD");
  }

  @Test
  void smartcnIsNeverAdvisedForTraditionalChinese() throws IOException {
    List<String> cuts = REGISTRY.cutter(WordRules.of("smartcn")).words("客服说图书馆不能退货");
    Map<String, List<Sentence>> gold =
        Map.of("g", plain((String.join(" ", cuts) + "\n").repeat(20)));
    assertThat(choose(List.of(CHINESE), gold, "smartcn").recommended()).isEqualTo("smartcn");
    assertThat(choose(List.of("這個質量不錯"), gold, "smartcn").recommended()).isEqualTo("auto");
  }

  @ParameterizedTest
  @CsvSource({
    "ខ្ញុំចូលចិត្តអានសៀវភៅ, ICU's dictionary",
    "ၵဝ်လႆႈၸႂ်လူပပ်ႉလိၵ်ႈ, likely wrong",
    "ང་དེབ་ཀློག་པར་དགའ།, syllables",
    "12 34, no letters"
  })
  void whatWasNotMeasuredSaysSo(String line, String remark) {
    Choice choice = choose(List.of(line), Map.of());
    assertThat(choice.reason()).contains("not measured", remark);
    assertThat(choice.scripts()).doesNotContainKey("Thai");
    assertThat(ChoicePage.of(choice, "count").markdown())
        .contains(remark)
        .doesNotContain("We measured");
  }

  @Test
  void eachPurposeIsAnsweredAboveTheLongTables() {
    Choice choice = choose(List.of(JAPANESE), Map.of(), "bpe:o200k");
    LanguageComparison comparison = choice.languages().get(0).comparison();
    int tokens = REGISTRY.cutter(WordRules.of("bpe:o200k")).words(JAPANESE).size();
    int words = REGISTRY.cutter(WordRules.of("auto")).words(JAPANESE).size();
    assertThat(comparison.modelTokens())
        .containsExactly(
            new LanguageComparison.ModelTokens(
                "bpe:o200k", (double) tokens / words, 45.0 / tokens));
    assertThat(comparison.topWords().get("lucene:japanese")).contains("読む");
    assertThat(ChoicePage.of(choice, "count").sections())
        .extracting(Section::title)
        .containsExactly(
            "What fits which purpose",
            "Model tokens",
            "Japanese: the top words",
            "F1 that we measured",
            "Cost");
  }
}
