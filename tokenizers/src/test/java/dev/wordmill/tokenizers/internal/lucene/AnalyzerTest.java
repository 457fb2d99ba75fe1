package dev.wordmill.tokenizers.internal.lucene;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.RandomText;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzerTest {
  @TempDir Path folder;

  private static WordCutter cutter(Object argument) {
    return Tokenizers.load().cutter(WordRules.of("lucene:" + argument));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<String> plainTerms(Analyzer analyzer, String text) throws IOException {
    List<String> terms = new ArrayList<>();
    try (TokenStream tokens = analyzer.tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      for (tokens.reset(); tokens.incrementToken(); ) {
        terms.add(term.toString().replaceAll("\\p{Cs}", "\ufffd"));
      }
      tokens.end();
    }
    terms.removeIf(String::isEmpty);
    return terms;
  }

  /** The line is cut wherever the scope lets the job cut it. */
  private static void assertSameAsPlain(WordCutter cutter, Analyzer analyzer, List<String> lines)
      throws IOException {
    for (String line : lines) {
      assertThat(
              Stream.of(cutter.scope() == Scope.CHUNK ? line.split("[ \t\f]") : new String[] {line})
                  .flatMap(part -> cutter.words(part).stream()))
          .as(RandomText.escaped(line))
          .containsExactlyElementsOf(plainTerms(analyzer, line));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLanguageGivesItsAnalyzersTerms(LanguageAnalyzer language) throws IOException {
    List<String> lines = new ArrayList<>(RandomText.lines(3, 150));
    lines.add(
        "l'homme n-athair İstanbul'da می\u200cخورد "
            + "x".repeat(254)
            + "𐐀"
            + "y".repeat(300)
            + " \u0301a \u0e31ก");
    assertSameAsPlain(cutter(language), language.create(), lines);
  }

  @ParameterizedTest
  @CsvSource({
    "en, ENGLISH",
    "ja, JAPANESE",
    "ko, KOREAN",
    "zh, CHINESE",
    "th, THAI",
    "ru, RUSSIAN",
    "mixed, CJK"
  })
  void realTextGivesItsAnalyzersTerms(String text, LanguageAnalyzer language) throws IOException {
    assertSameAsPlain(
        cutter(language), language.create(), SharedData.text(text, 100_000).lines().toList());
  }

  @Test
  void everyAnalyzerOfALanguageInTheJarsHasAName() throws IOException {
    Set<String> bundled = new TreeSet<>();
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (jar.contains("lucene-analysis")) {
        try (JarFile file = new JarFile(jar)) {
          file.stream()
              .map(JarEntry::getName)
              .filter(
                  name ->
                      name.matches(
                          ".*/analysis/\\w{2,3}(/smart)?/\\w+(?<!Completion)Analyzer.class"))
              .forEach(name -> bundled.add(name.replace(".class", "").replace('/', '.')));
        }
      }
    }
    assertThat(bundled)
        .hasSizeGreaterThan(40)
        .isSubsetOf(
            Stream.of(LanguageAnalyzer.values())
                .map(one -> one.create().getClass().getName())
                .toList());
  }

  @Test
  void formsOfAWordComeTogether() {
    assertThat(cutter("Japanese").words("使って使いました")).containsExactly("使う", "使う");
    assertThat(cutter("korean-nouns").words("영화가 좋고 영화를 본다")).containsExactly("영화", "영화");
  }

  @Test
  void aChainReadsTheFilesThatItNamesHoweverTheyWereSaved() throws IOException {
    Path synonyms = write("lists/synonyms.txt", "\ufeffi pod => ipod\r\n");
    Path chain =
        write(
            "chain.yaml",
            """
            \ufeffcharFilters: [htmlStrip]
            tokenizer: {class: solr.StandardTokenizerFactory}
            filters:
              - name: synonymGraph
                synonyms: lists/synonyms.txt
                analyzer: org.apache.lucene.analysis.core.WhitespaceAnalyzer
              - {name: stop, format: snowball, words: [org/apache/lucene/analysis/snowball/german_stop.txt]}
              - {name: snowballPorter, language: German}
            """
                .replace("\n", "\r\n"));
    assertThat(cutter(chain).words("der <a\nhref>i pod</a> katzen"))
        .containsExactly("ipod", "katz");
    assertThat(cutter(chain).scope()).isEqualTo(Scope.RECORD);
    assertThat(Tokenizers.load().files(WordRules.of("lucene:" + chain)))
        .containsExactly(chain, synonyms);
  }

  @Test
  void aChainOfStepsThatLookAtOneWordIsCutByChunk() throws IOException {
    for (String tokenizer : List.of("standard", "whitespace", "letter")) {
      Path chain =
          write(
              "c.yml",
              "{tokenizer: "
                  + tokenizer
                  + ", filters: [lowercase, keywordRepeat, kStem, removeDuplicates, asciiFolding, stop]}");
      assertThat(cutter(chain).scope()).isEqualTo(Scope.CHUNK);
      assertSameAsPlain(cutter(chain), Chain.read(chain).analyzer(), RandomText.lines(4, 300));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\n\t\"tokenizer\": \"standard\",\n\t\"filters\": [\"lowercase\"]\n}\n",
        "\ufeff\t{\r\n\"tokenizer\"\r\n\t:\t\"standard\",\"charFilters\":null,\"filters\":[\"lowercase\"]}\t",
        "{\"tokenizer\":{\"name\":\"pattern\",\"pattern\":\"[\\/\\t\u0085\u007f\\\\\\\\]\"},\"filters\":[\"lowercase\"]}",
        "# 😀\ntokenizer:\tstandard\t# why\n\t\nfilters: [\n\tlowercase,\ttrim]\t\n",
        "---\ntokenizer: standard\ncharFilters: ~\nfilters:\n- &a {name: lowercase}\n- {<<: *a}\n...\n"
      })
  void aChainIsReadHoweverItWasSaved(String chain) throws IOException {
    assertThat(cutter(write("c.json", chain)).words("Elm")).containsExactly("elm");
    assertThat(
            cutter(Files.writeString(folder.resolve("c.yaml"), chain.replace("\ufeff", ""), UTF_16))
                .words("Elm"))
        .containsExactly("elm");
  }

  @Test
  void aTabInsideAValueStays() throws IOException {
    Path chain = write("c.yaml", "tokenizer:\t{name: pattern, pattern: '\t'}");
    assertThat(cutter(chain).words("a b\tc")).containsExactly("a b", "c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aChainsWordFileIsReadByItsBom(Charset charset) throws IOException {
    Path chain = write("c.yaml", "{tokenizer: standard, filters: [{name: stop, words: stop.txt}]}");
    Files.writeString(folder.resolve("stop.txt"), "\ufeffthe \r\nété\r\n", charset);
    assertThat(cutter(chain).words("the été elm")).containsExactly("elm");
  }

  @Test
  void aTermKeepsToOneLine() throws IOException {
    assertThat(cutter(write("c.json", "{\"tokenizer\": \"keyword\"}")).words("a\nb"))
        .containsExactly("a<0x0A>b");
    WordRules small =
        WordRules.of("lucene:" + write("c.yaml", "tokenizer: keyword")).withLowercase(true);
    assertThat(Tokenizers.load().cutter(small).words("A\r\nÉ")).containsExactly("a<0x0D><0x0A>é");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "filters: [porter_stem] | line 2: Lucene has no 'porter_stem' for filters; it has porterStem",
        "filters: [{name: stop, word: x}] | line 2, stop: Unknown parameters: {word=x}",
        "filters: [{stop: {words: x}}] | line 2: a step is a name, or has a name",
        "filter: [stop] | 'filter' is not known",
        "tokenizer: letter | line 2: 'tokenizer' is given twice",
        "filters: [stop | this is not YAML",
        "filters: [{name: stop, words: missing.txt}] | 'missing.txt' is not a file in or below",
        "filters: [{name: stop, words: ../secret.txt}] | '../secret.txt' is not a file in or below",
        "filters: [{name: stop, words: FOLDER/secret.txt}] | secret.txt' is not a file in or below",
        "filters: [{name: stop, words: link.txt}] | 'link.txt' is not a file in or below",
        "filters: [{name: stop, words: wide.txt}] | is not in UTF-8",
        "filters: [{name: stop, words: latin.txt}] | is not in UTF-8",
        "filters: [{name: synonymGraph, synonyms: h.xml, analyzer: java.lang.Thread}] | not one of Lucene's classes",
        "filters: [{name: snowballPorter, language: Klingon}] | no SnowballStemmer called KlingonStemmer",
        "filters: [{name: wordDelimiterGraph, catenateAll: true}] | a switch is 0 or 1",
        "filters: [{name: synonymGraph, synonyms: rules.txt}] | line 1 more than one explicit mapping specified on the same line (in rules.txt)",
        "filters: [{name: hyphenationCompoundWord, hyphenator: h.xml}] | secret.txt; make it one file"
      })
  void aBadChainIsRefusedAndLoadsNothingBeyondItsFolder(String line, String message)
      throws IOException {
    Path secret = write("secret.txt", "x");
    write("own/h.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><a>&e;</a>");
    write("own/wide.txt", "a\0n\0");
    write("own/rules.txt", "a => b => c");
    Files.write(folder.resolve("own/latin.txt"), new byte[] {(byte) 0xE9});
    Files.createSymbolicLink(folder.resolve("own/link.txt"), secret);
    Path chain =
        write(
            "own/chain.yaml", "tokenizer: standard\n" + line.replace("FOLDER", folder.toString()));
    assertThatThrownBy(() -> cutter(chain))
        .isInstanceOf(TokenizerException.class)
        .hasMessageContaining("chain.yaml")
        .hasMessageContaining(message);
  }

  @Test
  void whetherANameIsAFileIsKnownWithoutOpeningIt() {
    Tokenizers registry = Tokenizers.load();
    assertThat(registry.readsFiles(WordRules.of("lucene:missing.yaml"))).isTrue();
    assertThat(registry.readsFiles(WordRules.of("lucene:german"))).isFalse();
    assertThatThrownBy(() -> cutter("klingon")).hasMessageContaining("one of arabic, ");
    assertThatThrownBy(
            () -> registry.check(WordRules.of("lucene:german").withUserWords(List.of("a"))))
        .hasMessageContaining("--user-dict");
  }
}
