package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * A trained model, as it is stored.
 *
 * @param scripts the scripts that it cuts, for {@link Alphabet}
 * @param variants the characters that it folds to others, for {@link Alphabet}
 * @param lists the libraries' word lists that it was trained with
 * @param words the classes of its own words
 * @param letters how often each letter occurred, which tells Chinese from Japanese
 * @param weights by the keys of {@link Features}; a gap whose weights sum to over 0 is cut
 * @param sentences the {@link #fingerprint} of each sentence that it learned from
 */
public record Model(
    List<String> scripts,
    String variants,
    List<WordList> lists,
    SortedMap<String, Integer> words,
    SortedMap<String, Integer> letters,
    SortedMap<String, byte[]> weights,
    SortedSet<Integer> sentences) {
  private static final byte[] SIGNATURE = "Wordmill pointwise model\0".getBytes(US_ASCII);
  private static final int FORMAT_VERSION = 2;
  private static final int LARGEST = 256 << 20;

  /**
   * A checksum of a sentence's letters and digits, so that any form of a gold file gives the same.
   */
  public static int fingerprint(String sentence) {
    CRC32 checksum = new CRC32();
    Normalizer.normalize(sentence, Normalizer.Form.NFKC)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(c -> checksum.update(Character.toString(c).getBytes(UTF_8)));
    return (int) checksum.getValue();
  }

  Alphabet alphabet() {
    return Alphabet.of(scripts, variants);
  }

  /** Every word that it knows, folded, with its classes. */
  Map<String, Integer> allWords(Alphabet alphabet) {
    Map<String, Integer> all = WordList.read(lists, alphabet);
    words.forEach((word, classes) -> all.merge(word, classes, (a, b) -> a | b));
    return all;
  }

  /** A tokenizer that cuts by this model. Compiling the model takes a second or two. */
  public Tokenizer tokenizer() {
    return new PointwiseTokenizer(ModelCompiler.compile(this), false, null);
  }

  /** The signature, the format's version, the components in order, and a CRC-32 of all that. */
  public byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    CheckedOutputStream checked = new CheckedOutputStream(bytes, new CRC32());
    DataOutputStream out = new DataOutputStream(checked);
    out.write(SIGNATURE);
    out.writeInt(FORMAT_VERSION);
    out.writeUTF(String.join(" ", scripts));
    out.writeUTF(variants);
    out.writeUTF(lists.stream().map(WordList::name).collect(joining(" ")));
    write(words, out, out::writeShort);
    write(letters, out, out::writeInt);
    write(weights, out, out::write);
    out.writeInt(sentences.size());
    for (int sentence : sentences) {
      out.writeInt(sentence);
    }
    out.writeInt((int) checked.getChecksum().getValue());
    return bytes.toByteArray();
  }

  private interface Writer<V> {
    void write(V value) throws IOException;
  }

  private static <V> void write(SortedMap<String, V> map, DataOutputStream out, Writer<V> value)
      throws IOException {
    out.writeInt(map.size());
    for (Map.Entry<String, V> entry : map.entrySet()) {
      out.writeUTF(entry.getKey());
      value.write(entry.getValue());
    }
  }

  /** Whether a file starts as a model does. */
  public static boolean isModel(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE);
    }
  }

  /**
   * Reads a model, and checks it.
   *
   * @throws TokenizerException if the file is no model, is damaged, or is from a later release
   */
  public static Model read(Path file) {
    try {
      if (!isModel(file)) {
        throw new TokenizerException(file + " is not a model; make one with 'wordmill train'");
      } else if (Files.size(file) > LARGEST) {
        throw new TokenizerException(
            "the model " + file + " is over 256 MiB; train it with fewer words");
      }
      byte[] bytes = Files.readAllBytes(file);
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      in.skipNBytes(SIGNATURE.length);
      int version = in.readInt();
      CRC32 checksum = new CRC32();
      checksum.update(bytes, 0, bytes.length - Integer.BYTES);
      if ((int) checksum.getValue()
          != ByteBuffer.wrap(bytes).getInt(bytes.length - Integer.BYTES)) {
        throw new EOFException();
      } else if (version > FORMAT_VERSION) {
        throw new TokenizerException(
            "%s is a model of format %s, and this Wordmill reads up to %s; upgrade it"
                .formatted(file, version, FORMAT_VERSION));
      }
      return new Model(
          names(in),
          in.readUTF(),
          names(in).stream().map(WordList::valueOf).toList(),
          read(in, in::readUnsignedShort),
          read(in, in::readInt),
          read(in, () -> in.readNBytes(Features.WEIGHTS)),
          numbers(in));
    } catch (IOException | IllegalArgumentException e) {
      throw new TokenizerException(
          "the model " + file + " is cut short or damaged; copy it again, or train it again", e);
    }
  }

  private static SortedSet<Integer> numbers(DataInputStream in) throws IOException {
    SortedSet<Integer> numbers = new TreeSet<>();
    for (int left = in.readInt(); left > 0; left--) {
      numbers.add(in.readInt());
    }
    return numbers;
  }

  private static List<String> names(DataInputStream in) throws IOException {
    return Stream.of(in.readUTF().split(" ")).filter(name -> !name.isEmpty()).toList();
  }

  private interface Reader<V> {
    V read() throws IOException;
  }

  private static <V> SortedMap<String, V> read(DataInputStream in, Reader<V> value)
      throws IOException {
    SortedMap<String, V> map = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      map.put(in.readUTF(), value.read());
    }
    return map;
  }
}
