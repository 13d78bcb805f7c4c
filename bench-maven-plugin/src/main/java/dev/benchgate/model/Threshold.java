package dev.benchgate.model;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The slowdown that counts as a regression.
 *
 * @param gates false when time is only reported
 */
public record Threshold(BigDecimal percent, boolean gates) {
  private static final Threshold NONE = new Threshold(BigDecimal.valueOf(5), false);

  // A comma before exactly three digits may separate thousands, so it is not read.
  private static final Pattern FORM =
      Pattern.compile("\\h*(\\d{1,9}(?:\\.\\d+|,(?!\\d{3}(?!\\d))\\d+)?)\\h*(%?)\\h*");

  public Threshold(BigDecimal percent) {
    this(percent, true);
  }

  public static Threshold parse(String text) {
    if (text.strip().equalsIgnoreCase("none")) {
      return NONE;
    }
    Matcher form = FORM.matcher(text);
    String subject = "bench.threshold \"" + text + "\"";
    if (!form.matches()) {
      throw new BenchException(subject + " is not a plain percentage: write it as 5% or 2.5%.");
    }
    BigDecimal number = new BigDecimal(form.group(1).replace(',', '.'));
    if (form.group(2).isEmpty()) {
      throw new BenchException(
          "%s is ambiguous: write %s or %s."
              .formatted(subject, new Threshold(number), new Threshold(number.movePointRight(2))));
    }
    return new Threshold(number);
  }

  /** The limit on the candidate's cost over the baseline's. */
  public double ratio() {
    return 1 + percent.doubleValue() / 100;
  }

  @Override
  public String toString() {
    return percent.stripTrailingZeros().toPlainString() + "%";
  }
}
