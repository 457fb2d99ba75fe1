package dev.wordmill.cli;

import dev.wordmill.job.ByteSize;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.input.InputOptions;
import java.nio.charset.Charset;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values with the modules' own parsers, whose messages are for users. */
final class Converters {
  private Converters() {}

  static <T> T parse(String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** A number of bytes above zero, such as {@code 64MiB}. */
  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      long bytes = parse(text, ByteSize::parse);
      if (bytes < 1) {
        throw new TypeConversionException("'" + text + "' is less than one byte");
      }
      return bytes;
    }
  }

  /** A whole number above zero. */
  static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new TypeConversionException("'" + text + "' is not a number from 1 to 999999999");
      }
      return Integer.valueOf(text);
    }
  }

  /** A percentage, with or without its sign. */
  static final class Percent implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("\\d{1,6}(\\.\\d+)?%?")) {
        throw new TypeConversionException("'" + text + "' is not a percentage such as 5 or 7.5");
      }
      return Double.valueOf(text.replace("%", ""));
    }
  }

  static final class Combiner implements ITypeConverter<CombinerMode> {
    @Override
    public CombinerMode convert(String text) {
      return parse(text, CombinerMode::parse);
    }
  }

  static final class Encoding implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String text) {
      return parse(text, InputOptions::charset);
    }
  }
}
