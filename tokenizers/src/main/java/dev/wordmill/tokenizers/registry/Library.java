package dev.wordmill.tokenizers.registry;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/**
 * The large libraries in the job jar. A cluster is sent only those that the job's tokenizer and
 * formats declare.
 */
public enum Library {
  ICU,
  /** The built-in models of {@code pointwise}. */
  MODELS,
  JIEBA,
  LUCENE,
  // The dictionaries of three of Lucene's tokenizers.
  KUROMOJI,
  NORI,
  SMARTCN,
  JTOKKIT,
  JACKSON,
  PARQUET,
  ORC,
  AVRO,
  /** No task needs it, since the client reads a table's log. */
  DELTA;

  /** What a tokenizer needs under these rules. A plug-in may call any other tokenizer. */
  public static Set<Library> of(TokenizerProvider provider, WordRules rules) {
    if (!(provider instanceof BuiltInProvider builtIn)) {
      return EnumSet.range(ICU, JTOKKIT);
    }
    Set<Library> needed = new HashSet<>(builtIn.libraries(rules));
    if (provider.segments()
        || rules.lowercase()
        || Traits.form(provider, rules) != Normalization.NONE) {
      needed.add(ICU);
    }
    return needed;
  }
}
