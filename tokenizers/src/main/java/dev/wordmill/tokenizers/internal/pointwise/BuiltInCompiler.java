package dev.wordmill.tokenizers.internal.pointwise;

import static java.util.Objects.requireNonNull;

import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** The step of the build that makes the files which {@link BuiltInModel} loads. */
final class BuiltInCompiler {
  /** Log frequency ratios are stored in fixed point, in steps of this size. */
  private static final double LOG_RATIO_STEP = 0.1;

  private BuiltInCompiler() {}

  static void compile(Path source, Path target) throws IOException {
    Files.createDirectories(target);
    Map<BuiltInModel, Model> models = new EnumMap<>(BuiltInModel.class);
    for (BuiltInModel builtIn : BuiltInModel.values()) {
      Model model = Model.read(source.resolve(builtIn.fileName() + ".model"));
      models.put(builtIn, model);
      Files.write(
          target.resolve(builtIn.fileName() + ".bin"), ModelCompiler.compile(model).toBytes());
    }
    Files.write(
        target.resolve(BuiltInModel.SENTENCES),
        models.values().stream()
            .flatMap(model -> model.sentences().stream())
            .map(String::valueOf)
            .toList());
    IntToDoubleFunction chinese =
        frequencies(requireNonNull(models.get(BuiltInModel.CHINESE)), "GB2312", "Big5");
    IntToDoubleFunction japanese =
        frequencies(requireNonNull(models.get(BuiltInModel.JAPANESE)), "Shift_JIS");
    byte[] evidence = new byte[CompiledModel.FIRST_SLOT];
    for (int c = 0; c < evidence.length; c++) {
      long units =
          Math.round(
              StrictMath.log(japanese.applyAsDouble(c) / chinese.applyAsDouble(c))
                  / LOG_RATIO_STEP);
      evidence[c] = CjkRuns.isPlain(c) ? (byte) (units | 1) : 0;
    }
    Files.write(target.resolve(BuiltInModel.EVIDENCE), evidence);
  }

  /**
   * Each letter's relative frequency in the training text, with additive smoothing. An unseen
   * letter is likelier if one of the language's charsets has it.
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
