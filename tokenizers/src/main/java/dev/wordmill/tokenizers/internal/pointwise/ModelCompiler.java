package dev.wordmill.tokenizers.internal.pointwise;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.internal.lucene.IpadicWords;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a model's {@link CompiledModel}, which takes a second or two. */
final class ModelCompiler {
  /**
   * Katakana words of the dictionaries stay whole. The model has seen few loanwords, and would cut
   * パスワード into the two shorter words that it contains.
   */
  private static final Pattern KATAKANA = Pattern.compile("[ァ-ヺー]+");

  private final Model model;
  private final Map<String, Integer> words;
  private final long[] firsts = new long[CompiledModel.FIRST_SLOT];
  private final Map<List<Long>, Integer> rowNumbers = new LinkedHashMap<>();
  private final long[] filter = new long[(1 << CompiledModel.FILTER_BITS) / Long.SIZE];
  private long[] nodes = {};

  private ModelCompiler(Model model, Map<String, Integer> words) {
    this.model = model;
    this.words = words;
  }

  static CompiledModel compile(Model model) {
    Alphabet alphabet = model.alphabet();
    ModelCompiler compiler = new ModelCompiler(model, model.allWords(alphabet));
    compiler.makeTrie();
    long[] rows =
        compiler.rowNumbers.keySet().stream()
            .flatMap(List::stream)
            .mapToLong(half -> half)
            .toArray();
    return new CompiledModel(
        alphabet, compiler.firsts, compiler.nodes, compiler.filter, rows, compiler.typeRows());
  }

  private void makeTrie() {
    Stream<String> grams =
        model.weights().keySet().stream()
            .filter(key -> !key.isEmpty() && key.charAt(0) >= Alphabet.PADDING);
    String[] texts =
        Stream.concat(grams, words.keySet().stream()).sorted().distinct().toArray(String[]::new);
    // In this order, a text adds a node for each character past what it shares with the one before.
    long count = 0;
    for (int i = 0; i < texts.length; i++) {
      count +=
          texts[i].length()
              - (i == 0 ? 0 : Arrays.mismatch(texts[i - 1].toCharArray(), texts[i].toCharArray()));
    }
    if (2 * count + CompiledModel.FIRST_SLOT
        >= 1 << (Long.SIZE - CompiledModel.KEY_SHIFT - Character.SIZE)) {
      throw new TokenizerException(
          "the model's words have over 8 million characters; train it with fewer");
    }
    nodes = new long[(int) (2 * count + 1)];
    // The Japanese treebank is news and Wikipedia, so the model has seen no greetings.
    Set<String> greetings =
        model.lists().contains(WordList.IPADIC) ? IpadicWords.interjections() : Set.of();
    number(new int[CompiledModel.LANES]); // Row 0 adds nothing.
    for (String text : texts) {
      long[] table = firsts;
      int slot = text.charAt(0);
      for (int i = 1; i < text.length(); i++) {
        table[slot] |= CompiledModel.HAS_CHILDREN;
        long key =
            CompiledModel.key(i == 1 ? slot : CompiledModel.FIRST_SLOT + slot, text.charAt(i));
        table = nodes;
        slot =
            CompiledModel.find(
                nodes, key, CompiledModel.home(CompiledModel.hash(key), nodes.length));
        int bit = CompiledModel.filterBit(CompiledModel.hash(key));
        filter[bit / Long.SIZE] |= 1L << bit;
        nodes[slot] |= key << CompiledModel.KEY_SHIFT;
      }
      int classes = words.getOrDefault(text, 0);
      boolean whole =
          (classes & WordList.COMPOUNDS) != 0
              || (text.length() > 3 && greetings.contains(text))
              || ((classes & WordList.PUBLIC_JAPANESE) != 0 && KATAKANA.matcher(text).matches());
      table[slot] |= number(lanes(text, classes)) | (whole ? CompiledModel.COMPOUND : 0);
    }
  }

  private int[] lanes(String text, int classes) {
    int[] lanes = new int[CompiledModel.LANES];
    addGram(text, lanes);
    int length = text.length();
    for (String key : Features.wordKeys(text, classes)) {
      byte[] weights = weights(key);
      if (length > CompiledModel.LONGEST_IN_LANES) {
        for (int index : List.of(Features.LEFT, Features.INSIDE, Features.RIGHT)) {
          lanes[index] += weights[index];
        }
      } else {
        for (int i = 0; i <= length; i++) {
          lanes[CompiledModel.LANES_BEFORE + i] += weights[Features.placeIn(length, i)];
        }
      }
    }
    return lanes;
  }

  private void addGram(String gram, int[] lanes) {
    byte[] weights = weights(gram);
    for (int index = 0; index < weights.length; index++) {
      lanes[CompiledModel.LANES_BEFORE + Features.WINDOW - index] += weights[index];
    }
  }

  private byte[] weights(String key) {
    return requireNonNullElse(model.weights().get(key), new byte[Features.WEIGHTS]);
  }

  private long[] typeRows() {
    int bits = Alphabet.TYPE_BITS;
    long[] rows = new long[2 << (Features.LONGEST_GRAM * bits)];
    for (int row = 0; row < rows.length / 2; row++) {
      String types =
          new String(
              new char[] {
                (char) (row >> (2 * bits)),
                (char) ((row >> bits) % (1 << bits)),
                (char) (row % (1 << bits))
              });
      int[] lanes = new int[CompiledModel.LANES];
      lanes[CompiledModel.LANES_BEFORE] = weights(Features.BIAS)[0];
      for (int length = 1; length <= Features.LONGEST_GRAM; length++) {
        addGram(types.substring(0, length), lanes);
      }
      rows[2 * row] = pack(lanes, 0);
      rows[2 * row + 1] = pack(lanes, CompiledModel.LANES / 2);
    }
    return rows;
  }

  private int number(int[] lanes) {
    return rowNumbers.computeIfAbsent(
        List.of(pack(lanes, 0), pack(lanes, CompiledModel.LANES / 2)), row -> rowNumbers.size());
  }

  /**
   * Packs four lanes into a long. A negative lane borrows from the next, so rows can be added as
   * plain numbers.
   */
  private static long pack(int[] lanes, int from) {
    long packed = 0;
    for (int i = 0; i < CompiledModel.LANES / 2; i++) {
      packed += (long) lanes[from + i] << (i * CompiledModel.LANE_BITS);
    }
    return packed;
  }
}
