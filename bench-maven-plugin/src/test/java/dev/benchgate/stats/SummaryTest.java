package dev.benchgate.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryTest {
  @Test
  void theMedianIsTheMiddleValueOrTheMeanOfTheMiddleTwo() {
    assertThat(Summary.median(DoubleStream.of(900, 1, 3))).isEqualTo(3);
    assertThat(Summary.median(DoubleStream.of(900, 1, 4, 3))).isEqualTo(3.5);
  }

  @Test
  void theJackknifeOfAMeanIsItsUsualStandardError() {
    double[] meansWithoutEach =
        DoubleStream.of(1, 2, 3, 4, 5).map(value -> (15 - value) / 4).toArray();

    assertThat(Summary.jackknifeError(meansWithoutEach))
        .isCloseTo(Math.sqrt(2.5 / 5), within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"2, 0.95, 12.706", "10, 0.95, 2.262", "5, 0.999, 8.610"})
  void theErrorOfAMeanFollowsStudentsTable(int count, double confidence, double t) {
    assertThat(Summary.meanError(count, count, confidence)).isCloseTo(t, within(0.001));
  }
}
