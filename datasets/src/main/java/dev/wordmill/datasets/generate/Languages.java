package dev.wordmill.datasets.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The generated languages. Each one's core vocabulary and Heaps exponent are fitted to real text;
 * docs/performance.md says how near they come.
 */
final class Languages {
  static final List<String> LATIN_SYLLABLES =
      Lexicon.syllables("b c d f g l m n p r s t v w st th nd tr", "a e i o u");

  private static final String ENGLISH =
      "the and to of a I in was that he it her his you had with for as she not is at but my on him"
          + " have me by all which said from this they were would an or if one there been when what"
          + " them are will who could very do up out more now their then into your little than some"
          + " man any about know like did only upon well time never see our can good how must old"
          + " don’t I’m it’s father’s can’t I’ll";

  private Languages() {}

  static TextModel of(String lang) {
    return lang.equals("mixed") ? mixed() : prose(lang);
  }

  private static Prose prose(String lang) {
    return switch (lang) {
      case "en" ->
          spaced(List.of(ENGLISH.split(" ")), LATIN_SYLLABLES, RankSampler.natural(2400, 0.47), 6);
      case "ko" ->
          spaced(
              List.of("영화 이 정말 너무 그 수 더 잘 다 좀 한 것 왜 내 안 본 볼 또 난 참".split(" ")),
              List.of("이 다 는 고 가 지 하 에 을 도 한 의 기 어 나 은 리 서 로 만 아 게 사 보".split(" ")),
              RankSampler.natural(30_000, 0.72),
              1);
      case "zh" ->
          unspaced(
              DictionaryWords.chinese(), RankSampler.natural(2600, 0.45), "，|，|、|；", "。|。|。|？");
      case "ja" ->
          unspaced(DictionaryWords.japanese(), RankSampler.natural(4700, 0.42), "、", "。|。|。|！");
      case "th" -> unspaced(DictionaryWords.thai(), RankSampler.natural(950, 0.45), " ", " ");
      default -> throw new IllegalArgumentException(lang);
    };
  }

  private static Prose spaced(
      List<String> words, List<String> syllables, RankSampler ranks, int sentences) {
    return new Prose(
        new Lexicon(words, syllables), ranks, " ", ",|,|,|,|,|;", ".|.|.|.|?|!", sentences);
  }

  /** Ranks beyond the dictionary get invented Latin words, like foreign names. */
  private static Prose unspaced(
      List<String> words, RankSampler ranks, String pauses, String stops) {
    return new Prose(new Lexicon(words, LATIN_SYLLABLES), ranks, "", pauses, stops, 4);
  }

  /** The five languages, and six invented ones in four alphabets, in blocks of twenty lines. */
  private static TextModel mixed() {
    List<Prose> languages = new ArrayList<>();
    Stream.of("en", "zh", "ja", "th", "ko").map(Languages::prose).forEach(languages::add);
    for (String letters :
        List.of(
            "б в д к л м н п р с т ст/а е и о",
            "г ж з к л м н р с т х ч/і у я ю",
            "բ գ դ կ մ ն ր ս տ վ/ա ե ի ո",
            "κ λ μ ν π ρ σ τ δ θ/α ε ι ο",
            "k m n w z ng mb ny kw sh h y/a e i o u",
            "j k l m n p r s t z š ž/ā ē ī ie")) {
      String[] parts = letters.split("/", -1);
      languages.add(
          spaced(
              List.of(),
              Lexicon.syllables(parts[0], parts[1]),
              RankSampler.natural(12_000, 0.6),
              3));
    }
    return (text, random, offset) -> {
      while (!text.isFull()) {
        Prose language = languages.get(random.below(languages.size()));
        for (int line = 0; line < 20; line++) {
          language.paragraph(text, random);
        }
      }
    };
  }
}
