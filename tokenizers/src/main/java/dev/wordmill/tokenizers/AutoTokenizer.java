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
    String name = Writing.of(mix.clear().add(line, start, end), hanIsJapanese).bestTokenizer();
    Tokenizer route = routes.get(name);
    if (route == null) {
      route = Tokenizers.load().get(name).create(rules);
      routes.put(name, route);
    }
    route.tokenize(line, start, end, sink);
  }
}
