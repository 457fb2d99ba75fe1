package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The models that come with Wordmill. The build compiles them, and each is loaded once, when its
 * script is first met.
 */
public enum BuiltInModel {
  CHINESE,
  JAPANESE,
  THAI;

  private static final String EVIDENCE = "evidence.bin";
  private static final String SENTENCES = "sentences.txt";

  /** One unit of evidence is this much of the logarithm of a ratio of frequencies. */
  private static final double EVIDENCE_UNIT = 0.1;

  @SuppressWarnings("ImmutableEnumChecker") // It is set once, and never changes.
  private @Nullable Tables tables;

  synchronized Tables tables() {
    if (tables == null) {
      try (InputStream in = open(fileName() + ".bin")) {
        tables = Tables.read(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return tables;
  }

  private String fileName() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static InputStream open(String name) {
    return requireNonNull(
        BuiltInModel.class.getResourceAsStream(name), "the build has not made " + name);
  }

  /**
   * For each common Han or kana, how much more it speaks for Japanese than for Chinese; never 0.
   * Other characters have 0.
   */
  static byte[] evidence() {
    return Evidence.TABLE;
  }

  private static final class Evidence {
    static final byte[] TABLE = read(EVIDENCE);
  }

  /** The fingerprints of the sentences that any of them learned from. */
  static List<Integer> sentences() {
    return new String(read(SENTENCES), UTF_8).lines().map(Integer::valueOf).toList();
  }

  private static byte[] read(String name) {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For the build: compiles the models of one folder into another. */
  public static void main(String[] args) throws IOException {
    Path target = Files.createDirectories(Path.of(args[1]));
    Map<BuiltInModel, Model> models = new EnumMap<>(BuiltInModel.class);
    for (BuiltInModel builtIn : values()) {
      Model model = Model.read(Path.of(args[0], builtIn.fileName() + ".model"));
      models.put(builtIn, model);
      Files.write(
          target.resolve(builtIn.fileName() + ".bin"), ModelCompiler.compile(model).toBytes());
    }
    Files.write(
        target.resolve(SENTENCES),
        models.values().stream()
            .flatMap(model -> model.sentences().stream())
            .map(String::valueOf)
            .toList());
    IntToDoubleFunction chinese =
        frequencies(requireNonNull(models.get(CHINESE)), "GB2312", "Big5");
    IntToDoubleFunction japanese = frequencies(requireNonNull(models.get(JAPANESE)), "Shift_JIS");
    byte[] evidence = new byte[Tables.FIRST_SLOT];
    for (int c = 0; c < evidence.length; c++) {
      long units =
          Math.round(
              StrictMath.log(japanese.applyAsDouble(c) / chinese.applyAsDouble(c)) / EVIDENCE_UNIT);
      evidence[c] = CjkRuns.isPlain(c) ? (byte) (units | 1) : 0;
    }
    Files.write(target.resolve(EVIDENCE), evidence);
  }

  /**
   * Each letter's share of the model's letters. One that it never saw is likelier if its charsets
   * have it.
   */
  private static IntToDoubleFunction frequencies(Model model, String... charsets) {
    double letters = model.letters().values().stream().mapToDouble(count -> count).sum();
    List<CharsetEncoder> encoders =
        Stream.of(charsets).map(name -> Charset.forName(name).newEncoder()).toList();
    return c ->
        (model.letters().getOrDefault(Character.toString(c), 0)
                + (encoders.stream().anyMatch(encoder -> encoder.canEncode((char) c)) ? 0.5 : 0.05))
            / letters;
  }
}
