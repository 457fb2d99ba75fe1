import dev.wordmill.tokenizers.*;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

public class Lemmas implements TokenizerProvider {
  public String name() { return "lemmas"; }

  public String description() { return "Lemmas, from a table of word and lemma"; }

  public String argument() { return "FILE"; }

  public List<Path> files(WordRules rules) {
    return rules.argument() == null ? List.of() : List.of(Path.of(rules.argument()));
  }

  public Tokenizer create(WordRules rules) {
    Map<String, String> lemmas = new HashMap<>();
    for (Path file : files(rules)) {
      try {
        Files.readAllLines(file).forEach(row -> lemmas.put(row.split("\t")[0], row.split("\t")[1]));
      } catch (IOException e) {
        throw new TokenizerException("cannot read " + file, e);
      }
    }
    Matcher word = Pattern.compile("\\p{L}+").matcher("");
    return new CharTokenizer() {
      protected void cut(char[] line, int length) {
        for (word.reset(new String(line, 0, length)); word.find(); ) {
          emitTerm(lemmas.getOrDefault(word.group(), word.group()), word.start(), word.end());
        }
      }
    };
  }
}
