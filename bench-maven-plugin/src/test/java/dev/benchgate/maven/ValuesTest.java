package dev.benchgate.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benchgate.model.BenchException;
import dev.benchgate.model.Schedule;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  @Test
  void flagsAndChoicesIgnoreCaseAndSpace() {
    assertThat(Values.flag("skip", " TRUE ")).isTrue();
    assertThat(Values.flag("skip", "false")).isFalse();
    assertThat(Values.choice("schedule", " Annotated ", Schedule.class))
        .isEqualTo(Schedule.ANNOTATED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"yes", "1", "ture"})
  void aFlagThatIsNeitherTrueNorFalseIsRefused(String text) {
    assertRefused(() -> Values.flag("skip", text), "bench.skip \"" + text + "\"");
  }

  @Test
  void anUnknownChoiceIsRefusedWithTheKnownOnes() {
    assertRefused(
        () -> Values.choice("schedule", "fast", Schedule.class),
        "bench.schedule \"fast\"",
        "adaptive, annotated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "1.5", "many", "99999999999"})
  void aCountMustBeAWholeNumber(String text) {
    assertRefused(
        () -> Values.count("minimumBenchmarks", text), "bench.minimumBenchmarks", "whole number");
  }

  @ParameterizedTest
  @CsvSource({
    "250ms, PT0.25S",
    "30s, PT30S",
    "1.5 s, PT1.5S",
    "5m, PT5M",
    "5min, PT5M",
    "2h, PT2H"
  })
  void aTimeWithAUnitIsRead(String text, Duration expected) {
    assertThat(Values.duration("timeout", text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "0s", "0.1ms", "-5s", "5 weeks", ""})
  void aTimeNeedsAUnitAndALength(String text) {
    assertRefused(() -> Values.duration("timeout", text), "bench.timeout", "30s");
  }

  @Test
  void aBrokenPatternIsRefusedWithTheReason() {
    assertRefused(
        () -> Values.pattern("include", "*Pricing"), "bench.include \"*Pricing\"", "Dangling");
  }

  @Test
  void argumentsSplitAtWhiteSpaceOutsideQuotes() {
    assertThat(Values.arguments("jvmArgs", "\n\t-Xmx1g\r\n  -Da=\"b c\" '-Dd=e f' "))
        .containsExactly("-Xmx1g", "-Da=b c", "-Dd=e f");
  }

  @Test
  void aWindowsPathKeepsItsBackslashes() {
    assertThat(Values.arguments("jvmArgs", "-Da=C:\\data\\new \"-Db=\\\\share\\my data\""))
        .containsExactly("-Da=C:\\data\\new", "-Db=\\\\share\\my data");
  }

  @Test
  void anOpenQuoteIsRefusedWithoutRepeatingTheText() {
    assertThatThrownBy(() -> Values.arguments("jvmArgs", "-Dpassword='sesame"))
        .isInstanceOf(BenchException.class)
        .hasMessageContaining("bench.jvmArgs")
        .hasMessageNotContaining("sesame")
        .hasNoCause();
  }

  @Test
  void blankTextIsNotGiven() {
    assertThat(Values.given(null)).isEmpty();
    assertThat(Values.given(" \n")).isEmpty();
    assertThat(Values.given("x")).hasValue("x");
  }

  private static void assertRefused(Runnable reading, String... words) {
    assertThatThrownBy(reading::run)
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll(words);
  }
}
