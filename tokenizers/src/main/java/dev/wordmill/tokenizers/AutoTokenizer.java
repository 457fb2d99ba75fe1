package dev.wordmill.tokenizers;

import java.util.HashMap;
import java.util.Map;

/** Sends each line to the most accurate tokenizer for its scripts, which loads on first use. */
final class AutoTokenizer implements Tokenizer {
  private final WordRules rules;
  private final boolean hanIsJapanese;
  private final ScriptMix mix = new ScriptMix();
  private final Map<String, Tokenizer> routes = new HashMap<>();

  AutoTokenizer(WordRules rules) {
    this.rules = rules;
    hanIsJapanese = rules.isJapanese();
  }

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    route(line, start, end).tokenize(line, start, end, sink);
  }

  /** The tokenizer for this line. */
  Tokenizer route(byte[] line, int start, int end) {
    String name = Writing.of(mix.clear().add(line, start, end), hanIsJapanese).bestTokenizer();
    Tokenizer route = routes.get(name);
    if (route == null) {
      route = Tokenizers.load().get(name).create(rules);
      routes.put(name, route);
    }
    return route;
  }

  /** Whether the line is surely {@link Writing#SPACED}, as each of its chunks then is too. */
  static boolean isSpaced(byte[] line, int start, int end) {
    for (int at = Utf8.nextWide(line, start, end);
        at < end;
        at = Utf8.nextWide(line, at + 1, end)) {
      Script script = Script.of(Utf8.codePointAt(line, at));
      if (script != null && (script.isUnspaced() || script == Script.HANGUL)) {
        return false;
      }
    }
    return true;
  }
}
