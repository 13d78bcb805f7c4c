package dev.benchgate.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistogramTest {
  @Test
  void aValueCountsAsOftenAsItWasSeen() {
    Histogram histogram = of(10, 50);
    histogram.add(10, 2);

    assertThat(histogram.mean()).isEqualTo(20);
    assertThat(histogram.percentile(50)).isEqualTo(10);
    assertThat(histogram.meanError(0.95)).isCloseTo(31.82, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"0, 10", "25, 12.5", "50, 25", "70, 35", "90, 40", "100, 40"})
  void percentilesInterpolateBetweenRanks(double percent, double expected) {
    assertThat(of(40, 10, 30, 20).percentile(percent)).isCloseTo(expected, within(1e-9));
  }

  @Test
  void twoValuesGiveNoError() {
    assertThat(of(1, 2).meanError(0.999)).isNaN();
  }

  @Test
  void countsMayPassTheRangeOfAnInt() {
    Histogram histogram = new Histogram();
    histogram.add(1, 9_000_000_000L);
    histogram.add(11, 1_000_000_000L);

    assertThat(histogram.mean()).isEqualTo(2);
    assertThat(histogram.percentile(95)).isEqualTo(11);
  }

  private static Histogram of(double... values) {
    Histogram histogram = new Histogram();
    Arrays.stream(values).forEach(value -> histogram.add(value, 1));
    return histogram;
  }
}
