package dev.wordmill.tokenizers.internal.lucene;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.ja.dict.TokenInfoDictionary;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.IntsRefFSTEnum;
import org.apache.lucene.util.fst.PositiveIntOutputs;

/** Reads IPADIC, the dictionary inside Lucene's Japanese tokenizer. */
public final class IpadicWords {
  private IpadicWords() {}

  public static void all(Consumer<String> sink) {
    forEach((word, number) -> sink.accept(word));
  }

  /** Its greetings and other interjections. */
  public static Set<String> interjections() {
    TokenInfoDictionary dictionary = TokenInfoDictionary.getInstance();
    IntsRef entries = new IntsRef();
    Set<String> words = new HashSet<>();
    forEach(
        (word, number) -> {
          dictionary.lookupWordIds(number, entries);
          if (IntStream.range(entries.offset, entries.offset + entries.length)
              .anyMatch(i -> dictionary.getPartOfSpeech(entries.ints[i]).equals("感動詞"))) {
            words.add(word);
          }
        });
    return words;
  }

  private static void forEach(ObjIntConsumer<String> sink) {
    try (InputStream stored =
        requireNonNull(
            TokenInfoDictionary.class.getResourceAsStream("TokenInfoDictionary$fst.dat"))) {
      DataInput in = new InputStreamDataInput(new BufferedInputStream(stored));
      IntsRefFSTEnum<Long> all =
          new IntsRefFSTEnum<>(
              new FST<>(FST.readMetadata(in, PositiveIntOutputs.getSingleton()), in));
      while (all.next() != null) {
        IntsRef word = all.current().input;
        sink.accept(
            new String(word.ints, word.offset, word.length), all.current().output.intValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
