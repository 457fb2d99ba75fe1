package dev.wordmill.cli.options;

import dev.wordmill.input.InputOptions;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Store;
import dev.wordmill.text.ByteSize;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values with the modules' own parsers, whose messages are for users. */
public final class Converters {
  private Converters() {}

  static <T> T parse(String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** A number of bytes above zero, such as {@code 64MiB}. */
  public static final class Size implements ITypeConverter<Long> {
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
  public static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new TypeConversionException("'" + text + "' is not a number from 1 to 999999999");
      }
      return Integer.valueOf(text);
    }
  }

  /** A percentage, with or without its sign. */
  public static final class Percent implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("\\d{1,6}(\\.\\d+)?%?")) {
        throw new TypeConversionException("'" + text + "' is not a percentage such as 5 or 7.5");
      }
      return Double.valueOf(text.replace("%", ""));
    }
  }

  /** Seconds, from a time such as {@code 90s}, {@code 1.5 hours} or {@code 1h30m}. */
  public static final class Time implements ITypeConverter<Double> {
    private static final Pattern PART =
        Pattern.compile(
            "\\G\\s*(\\d+(?:\\.\\d+)?)\\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)\\s*");
    private static final Map<Character, Integer> UNITS =
        Map.of('s', 1, 'm', 60, 'h', 3600, 'd', 86_400);

    @Override
    public Double convert(String text) {
      double seconds = 0;
      int end = 0;
      for (Matcher part = PART.matcher(text.toLowerCase(Locale.ROOT));
          part.find();
          end = part.end()) {
        seconds +=
            Double.parseDouble(part.group(1)) * UNITS.getOrDefault(part.group(2).charAt(0), 0);
      }
      if (end < text.length() || seconds == 0) {
        throw new TypeConversionException(
            "'" + text + "' is not a time; write one such as 90s, 45m or 1.5h");
      }
      return seconds;
    }
  }

  /** Bytes a second, from a rate such as {@code 500MB/s}, {@code 10Gbit/s} or {@code 10Gbps}. */
  static final class Rate implements ITypeConverter<Double> {
    private static final Pattern RATE =
        Pattern.compile("(.*?)(B|(?i:bytes?)|(b|(?i:bits?)))(?i:/s|ps)?");

    @Override
    public Double convert(String text) {
      Matcher rate = RATE.matcher(text.strip());
      // "500mb/s" is typed for bytes as often as for bits.
      if (!rate.matches() || text.matches(".*[kmgt]b(/s)?")) {
        throw new TypeConversionException(
            "'" + text + "' is not clearly bytes or bits; write 500MB/s or 10Gbit/s");
      }
      return new Size().convert(rate.group(1)) / (rate.group(3) == null ? 1.0 : Byte.SIZE);
    }
  }

  static final class Combiner implements ITypeConverter<CombinerMode> {
    @Override
    public CombinerMode convert(String text) {
      return parse(text, CombinerMode::parse);
    }
  }

  static final class StoreKind implements ITypeConverter<Store> {
    @Override
    public Store convert(String text) {
      return parse(text, Store::parse);
    }
  }

  static final class Encoding implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String text) {
      return parse(text, InputOptions::charset);
    }
  }
}
