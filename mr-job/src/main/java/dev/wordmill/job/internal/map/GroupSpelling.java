package dev.wordmill.job.internal.map;

import dev.wordmill.job.JobSettings;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.registry.Traits;
import java.util.function.UnaryOperator;

/**
 * Normalizes the values of {@code --by} as the text is normalized, and at least to NFC, so that one
 * group never has two spellings. File names stay as they are, since each is another file.
 */
final class GroupSpelling {
  private final UnaryOperator<String> normalizer;

  GroupSpelling(JobSettings settings, Tokenizers tokenizers) {
    Normalization text =
        Traits.form(tokenizers.get(settings.words().tokenizer()), settings.words());
    Normalization groups = text == Normalization.NONE ? Normalization.NFC : text;
    normalizer = Traits.normalizer(settings.input().by() == null ? Normalization.NONE : groups);
  }

  String of(String group) {
    for (int i = 0; i < group.length(); i++) {
      if (group.charAt(i) >= 0x80) {
        String normal = normalizer.apply(group);
        // A no-break space at its end may have become a plain one.
        return normal.equals(group) ? group : normal.strip();
      }
    }
    return group;
  }
}
