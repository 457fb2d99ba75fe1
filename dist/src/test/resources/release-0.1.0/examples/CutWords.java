import dev.wordmill.tokenizers.*;
import java.util.List;

public class CutWords {
  public static void main(String[] args) {
    WordCutter cutter = Tokenizers.load().cutter(WordRules.of("icu").withLowercase(true));
    List<String> words = cutter.words("你好 Hadoop");
    System.out.println(words);
  }
}
