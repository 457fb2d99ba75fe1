import dev.wordmill.tokenizers.kit.TokenizerContract;

class HashtagsTest extends TokenizerContract {
  HashtagsTest() { super("hashtags"); }
}
