package dev.benchgate.report;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Threshold;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The one place where a number becomes text. It is ASCII, and the same in every locale. */
public final class Format {
  private static final MathContext THREE_DIGITS = new MathContext(3);
  private static final List<TimeUnit> UNITS =
      List.of(TimeUnit.SECONDS, TimeUnit.MILLISECONDS, TimeUnit.MICROSECONDS, TimeUnit.NANOSECONDS);

  private Format() {}

  /** The declared unit where it reads well, or else the one that brings the score nearest to 30. */
  static TimeUnit unitFor(Cost cost, Mode mode, TimeUnit declared) {
    double score = cost.score(mode, declared);
    if (score >= 0.1 && score < 100_000) {
      return declared;
    }
    return Collections.min(
        UNITS, Comparator.comparingDouble(unit -> Math.abs(Math.log(cost.score(mode, unit) / 30))));
  }

  static String score(Cost cost, Mode mode, TimeUnit unit) {
    double score = cost.score(mode, unit);
    BigDecimal rounded = BigDecimal.valueOf(score).round(THREE_DIGITS);
    int decimals = Math.max(0, 3 - rounded.precision() + rounded.scale());
    return String.format(Locale.ROOT, "%,." + decimals + "f %s", score, Cost.scoreUnit(mode, unit));
  }

  static String bytes(Allocation allocation) {
    return String.format(Locale.ROOT, "%,.0f", allocation.bytes());
  }

  /** A ratio as a change, with enough digits that it never reads as the limit when it is not. */
  static String change(double ratio, Threshold limit) {
    BigDecimal exact = BigDecimal.valueOf(ratio).subtract(BigDecimal.ONE).movePointRight(2);
    int side = exact.compareTo(limit.percent());
    BigDecimal shown = exact.setScale(ratio >= 2 ? 0 : 1, RoundingMode.HALF_UP);
    while (shown.compareTo(limit.percent()) != side) {
      shown = exact.setScale(shown.scale() + 1, RoundingMode.HALF_UP);
    }
    return (shown.signum() > 0 ? "+" : "") + shown.toPlainString() + "%";
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String duration(Duration time) {
    if (time.toDays() >= 2) {
      return time.toDays() + " days";
    }
    if (time.toHours() >= 1) {
      return time.toHours() + " h " + time.toMinutesPart() + " min";
    }
    return (time.toMinutes() >= 1 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Users' text on one line, with nothing in it that a terminal would obey. */
  static String plain(String text) {
    return Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]")
        .matcher(text)
        .replaceAll(
            found -> String.format(Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
  }

  /** Users' text of several lines, such as a stack trace. */
  static List<String> plainLines(String text) {
    return text.replace("\t", "    ").lines().map(Format::plain).toList();
  }
}
