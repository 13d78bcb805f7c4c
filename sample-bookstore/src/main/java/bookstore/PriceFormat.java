package bookstore;

import java.math.BigDecimal;

/**
 * The way a price list writes a price: ASCII digits, then optionally a point and one or two more.
 *
 * <p>{@link BigDecimal} alone is too lenient: it also reads {@code 1e3}, {@code -1} and {@code .5}.
 */
final class PriceFormat {
  private PriceFormat() {}

  static boolean isValid(String text) {
    int point = text.indexOf('.');
    if (point < 0) {
      return isDigits(text, 0, text.length());
    }
    int decimals = text.length() - point - 1;
    return decimals <= 2 && isDigits(text, 0, point) && isDigits(text, point + 1, text.length());
  }

  /** Reads a price, or throws {@link NumberFormatException} if it is not valid. */
  static BigDecimal parse(String text) {
    if (!isValid(text)) {
      throw new NumberFormatException("\"" + text + "\" is not a price: write it like 12.50");
    }
    return new BigDecimal(text);
  }

  private static boolean isDigits(String text, int from, int to) {
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c < '0' || c > '9') {
        return false;
      }
    }
    return from < to;
  }
}
