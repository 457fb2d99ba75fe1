package dev.wordmill.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people write them: {@code 64MB} is 64 × 10^6 bytes, and {@code 64MiB} is 64 × 2^20. */
public final class ByteSize {
  private static final String PREFIXES = "KMGTPE";
  private static final Pattern SIZE =
      Pattern.compile("(?i)\\h*(\\d+(?:\\.\\d*)?|\\.\\d+)\\h*(?:([KMGTPE])(i)?)?(?:B|bytes?)?\\h*");

  private ByteSize() {}

  /**
   * Reads a size, in any letter case.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public static long parse(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException(
          text.contains(",")
              ? "the comma in '%s' could mean decimals or thousands; write 1.5TB or 1500GB"
                  .formatted(text)
              : "'%s' is not a size; write one such as 500KB, 64MiB or 1.5TB".formatted(text));
    }
    int power =
        size.group(2) == null ? 0 : PREFIXES.indexOf(size.group(2).toUpperCase(Locale.ROOT)) + 1;
    BigDecimal unit = BigDecimal.valueOf(size.group(3) == null ? 1000 : 1024).pow(power);
    try {
      return new BigDecimal(size.group(1))
          .multiply(unit)
          .setScale(0, RoundingMode.HALF_UP)
          .longValueExact();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException("'" + text + "' is too large; the limit is 9EB", e);
    }
  }

  /** About three digits and a decimal unit, as in {@code 16.9 MB}. */
  public static String format(long bytes) {
    int power = 0;
    double value = bytes;
    while (value >= 999.5) {
      value /= 1000;
      power++;
    }
    if (power == 0) {
      return bytes + " B";
    }
    int decimals = value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP)
        + " "
        + PREFIXES.charAt(power - 1)
        + "B";
  }
}
