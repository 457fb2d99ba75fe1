package dev.wordmill.tokenizers.internal.bpe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.IntArrayList;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.WordSink;
import dev.wordmill.tokenizers.internal.TermProvider;
import dev.wordmill.tokenizers.registry.Library;
import java.util.List;
import java.util.Set;

/** The tokens that tiktoken gives a record, with special tokens taken as ordinary text. */
public final class BpeTokenizer implements Tokenizer {
  private final Vocabulary vocabulary;
  private final Encoding encoding;
  private final byte[][] names;

  private BpeTokenizer(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    encoding = vocabulary.encoding();
    names = new byte[vocabulary.size()][];
  }

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    String text = new String(line, start, end - start, UTF_8);
    IntArrayList tokens =
        (NewerLetters.areIn(text) ? vocabulary.encodingForNewerLetters() : encoding)
            .encodeOrdinary(text);
    for (int i = 0; i < tokens.size(); i++) {
      byte[] name = name(tokens.get(i));
      // A token may start or end inside a character, so it has no span.
      sink.term(name, 0, name.length, WordSink.NO_SPAN, WordSink.NO_SPAN);
    }
  }

  private byte[] name(int token) {
    if (names[token] == null) {
      names[token] = TokenNames.of(vocabulary.bytes(token)).getBytes(UTF_8);
    }
    return names[token];
  }

  @Override
  public Tokenizer pieces() {
    return new Pieces(vocabulary);
  }

  /** The entry of {@code bpe} in the registry. */
  public static final class Provider extends TermProvider {
    public Provider() {
      super("bpe", "A language model's tokens, as tiktoken encodes them", Purpose.MODEL_TOKENS);
    }

    @Override
    public String version() {
      return "2";
    }

    @Override
    public String argument() {
      return "VOCABULARY";
    }

    @Override
    public List<String> choices() {
      return List.of("cl100k", "o200k");
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.JTOKKIT);
    }

    @Override
    public Tokenizer create(WordRules rules) {

      return new BpeTokenizer(Vocabulary.of(requireNonNull(rules.argument())));
    }
  }
}
