package dev.benchgate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  @ParameterizedTest
  @CsvSource({
    "1, 0.0%",
    "0.99999, 0.0%",
    "1.123, +12.3%",
    "0.5, -50.0%",
    "3.456, +246%",
    "1.05, +5.0%",
    "1.0504, +5.04%",
    "1.0496, +4.96%",
    "1.0500001, +5.00001%"
  })
  void aChangeHasASignAndOnlyTheDigitsThatItNeeds(double ratio, String expected) {
    assertThat(Format.change(ratio, Comparisons.FIVE_PERCENT)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0%", "2.55%", "5%", "100%", "150.5%"})
  void aChangePrintsOnItsTrueSideOfTheLimit(String text) {
    Threshold limit = Threshold.parse(text);
    for (int digits = 1; digits <= 13; digits++) {
      double gap = 4 * Math.pow(10, -digits);

      assertThat(new BigDecimal(Format.change(limit.ratio() + gap, limit).replace("%", "")))
          .isGreaterThan(limit.percent());
      assertThat(new BigDecimal(Format.change(limit.ratio() - gap, limit).replace("%", "")))
          .isLessThan(limit.percent());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0.31234, 0.312 ns/op",
    "5, 5.00 ns/op",
    "12.345, 12.3 ns/op",
    "99.96, 100 ns/op",
    "12345.6, '12,346 ns/op'"
  })
  void aScoreHasAtLeastThreeDigits(double nanos, String expected) {
    assertThat(Format.score(new Cost(nanos), Mode.AVERAGE_TIME, TimeUnit.NANOSECONDS))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "5000, AVERAGE_TIME, NANOSECONDS, NANOSECONDS",
    "20, AVERAGE_TIME, SECONDS, NANOSECONDS",
    "4e7, AVERAGE_TIME, NANOSECONDS, MILLISECONDS",
    "20, THROUGHPUT, SECONDS, MICROSECONDS"
  })
  void theDeclaredUnitIsKeptWhereItReadsWell(
      double nanos, Mode mode, TimeUnit declared, TimeUnit expected) {
    assertThat(Format.unitFor(new Cost(nanos), mode, declared)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"PT0.4S, 0 s", "PT75S, 1 min 15 s", "PT25H5M, 25 h 5 min", "PT72H, 3 days"})
  void aDurationShowsItsLargestUnits(Duration time, String expected) {
    assertThat(Format.duration(time)).isEqualTo(expected);
  }

  @Test
  void controlCharactersAreSpelledOutAndLettersAreKept() {
    assertThat(Format.plain("É\u001b[2J\n$1")).isEqualTo("É\\u001b[2J\\u000a$1");
    assertThat(Format.plainLines("Failure\r\n\tat shop")).containsExactly("Failure", "    at shop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "fr-FR", "tr-TR", "ar-EG", "th-TH-u-nu-thai"})
  void reportsAreTheSameInEveryLocale(String tag) {
    Supplier<String> reports =
        () -> {
          View view =
              new View(
                  Comparisons.outcome(
                      Comparisons.measured(Benchmarks.LOOP, Verdict.REGRESSED, 12.5, 1234.5),
                      Comparisons.threw(Benchmarks.loop().threads(12).build(), "\u001b")));
          return MarkdownReport.render(view)
              + ConsoleReport.failureMessage(view, Path.of("summary.md"))
              + Format.bytes(new Allocation(1234567));
        };

    assertThat(in(Locale.forLanguageTag(tag), reports))
        .isEqualTo(in(Locale.US, reports))
        .contains("12.5 ns/op", "1,234,567", "failed");
  }

  private static String in(Locale locale, Supplier<String> text) {
    Locale usual = Locale.getDefault();
    Locale.setDefault(locale);
    try {
      return text.get();
    } finally {
      Locale.setDefault(usual);
    }
  }
}
