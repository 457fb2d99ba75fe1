import dev.wordmill.tokenizers.*;

public class Hashtags implements TokenizerProvider {
  public String name() { return "hashtags"; }

  public String description() { return "Words that start with #"; }

  public Tokenizer create(WordRules rules) {
    Tokenizer words = new WhitespaceTokenizer();
    return (line, start, end, sink) -> {
      words.tokenize(line, start, end, (utf8, from, to) -> {
        if (utf8[from] == '#') {
          sink.accept(utf8, from, to);
        }
      });
    };
  }
}
