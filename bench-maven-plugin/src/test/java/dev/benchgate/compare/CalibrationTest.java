package dev.benchgate.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Schedule;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.ForkNoise;
import dev.benchgate.testing.SimulatedPairs;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrationTest {
  /** Each fork of {@link ForkNoise#NORMAL} is off by 2%. */
  private static final double NOISE_OF_A_PAIR = 0.02 * Math.sqrt(2);

  @Test
  void theNoiseIsThatOfAPair() throws IOException {
    double sum = 0;
    for (int seed = 0; seed < 100; seed++) {
      sum += Calibration.of(Benchmarks.LOOP, noisy(seed, 1)).noise();
    }

    assertThat(sum / 100).isCloseTo(NOISE_OF_A_PAIR, withinPercentage(10));
  }

  @Test
  void theSmallestChangeIsConvictedNineTimesInTen() throws IOException {
    double detectable = calibration(NOISE_OF_A_PAIR).detectable();
    int convicted = 0;
    for (int seed = 0; seed < 60; seed++) {
      Comparison result = decide(Threshold.parse("0%"), noisy(seed, 1 + detectable));
      convicted += result.verdict() == Verdict.REGRESSED ? 1 : 0;
    }

    assertThat(convicted).isGreaterThanOrEqualTo(54);
  }

  @Test
  void atTheThresholdUnchangedCodePassesInAFewPairs() throws IOException {
    Threshold threshold = calibration(NOISE_OF_A_PAIR).threshold();
    int pairs = 0;
    for (int seed = 0; seed < 60; seed++) {
      SimulatedPairs source = noisy(seed, 1);
      assertThat(decide(threshold, source).verdict()).isEqualTo(Verdict.UNCHANGED);
      pairs += source.opened();
    }

    assertThat(pairs / 60.0).isLessThan(5);
  }

  @ParameterizedTest
  @CsvSource({"0.001, 2%", "0.03, 5%", "0.1, 17%"})
  void theThresholdIsAWholePercentage(double noise, String threshold) {
    assertThat(calibration(noise).threshold()).hasToString(threshold);
  }

  @Test
  void codeThatNeverSteadiesIsMarked() throws IOException {
    assertThat(Calibration.of(Benchmarks.LOOP, noisy(1, 1).steadyIn(pair -> false)).steady())
        .isFalse();
  }

  private static Calibration calibration(double noise) {
    return new Calibration(Benchmarks.LOOP, new Cost(100), noise, true);
  }

  private static SimulatedPairs noisy(int seed, double ratio) {
    return new SimulatedPairs(7919L * seed, at -> ratio).noise(ForkNoise.NORMAL);
  }

  private static Comparison decide(Threshold threshold, SimulatedPairs source) throws IOException {
    return InquiryTest.confirmed(
        InquiryTest.screened(new Inquiry(Benchmarks.LOOP, threshold, Schedule.ADAPTIVE, source)),
        Inquiry.oddsToConvict(1, 0, 1));
  }
}
