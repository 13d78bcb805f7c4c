package dev.benchgate.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.benchgate.testing.ForkNoise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseModelTest {
  private static final double TYPICAL = 0.015;
  private static final NoiseModel MODEL = new NoiseModel(TYPICAL);
  private static final double TRUTH = 0.1;
  private static final int TRIALS = 300;

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 8})
  void theIntervalCoversAtAboutItsRateAcrossBenchmarksOfVaryingNoise(int count) {
    Random random = new Random(21);

    double coverage =
        coverage(() -> pairs(random, TYPICAL * Math.exp(0.9 * random.nextGaussian()), count));

    assertThat(coverage).isBetween(0.92, 0.995);
  }

  /** Two pairs cannot show that a benchmark is unusually noisy, so there the rate falls short. */
  @ParameterizedTest
  @CsvSource({
    "0.3, 2, 0.95",
    "0.3, 6, 0.93",
    "1, 2, 0.93",
    "1, 6, 0.92",
    "3, 2, 0.80",
    "3, 6, 0.88",
    "8, 8, 0.85"
  })
  void theIntervalCoversTheTruthAtEachLevelOfNoise(double timesTypical, int count, double least) {
    Random random = new Random(22);

    double coverage = coverage(() -> pairs(random, timesTypical * TYPICAL, count));

    assertThat(coverage).isGreaterThanOrEqualTo(least);
  }

  @ParameterizedTest
  @EnumSource(names = {"HEAVY_TAILED", "TWO_SPEEDS", "WILD"})
  void theIntervalMostlyCoversTheTruthForForksThatAreNotNormal(ForkNoise noise) {
    Random random = new Random(23);

    double coverage =
        coverage(() ->
            Stream.generate(
                    () -> new Observation(noise.draw(random), TRUTH + noise.draw(random), 0))
                .limit(4)
                .toList());

    assertThat(coverage).isGreaterThanOrEqualTo(0.80);
  }

  @Test
  void swappingTheSidesMirrorsTheEstimate() {
    List<Observation> pairs = pairs(new Random(24), 0.03, 5);

    Estimate forward = estimate(pairs);
    Estimate backward = estimate(pairs.stream().map(Observation::swapped).toList());

    assertThat(new double[] {backward.low(), backward.shift(), backward.high()})
        .containsExactly(
            new double[] {-forward.high(), -forward.shift(), -forward.low()}, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(doubles = {-3, 0.01, 7})
  void slowingEveryCandidateMovesTheIntervalByAsMuch(double by) {
    List<Observation> pairs = pairs(new Random(25), 0.03, 5);

    Estimate before = estimate(pairs);
    Estimate after =
        estimate(
            pairs.stream()
                .map(pair -> new Observation(pair.baseline(), pair.candidate() + by, 0))
                .toList());

    assertThat(
            new double[] {
              after.low() - before.low(),
              after.shift() - before.shift(),
              after.high() - before.high()
            })
        .containsExactly(new double[] {by, by, by}, within(1e-6));
  }

  @Test
  void morePairsNarrowTheInterval() {
    List<Observation> pairs = pairs(new Random(26), TYPICAL, 64);

    assertThat(width(pairs.subList(0, 12))).isLessThan(width(pairs.subList(0, 2)));
    assertThat(width(pairs)).isLessThan(0.7 * width(pairs.subList(0, 12)));
  }

  @Test
  void oneWildPairBarelyMovesTheEstimate() {
    List<Observation> pairs = new ArrayList<>(pairs(new Random(27), 0.01, 5));
    Estimate calm = estimate(pairs);

    pairs.add(new Observation(0, TRUTH + Math.log(4), 0));

    assertThat(estimate(pairs).shift()).isCloseTo(calm.shift(), within(0.005));
    assertThat(estimate(pairs).high()).isCloseTo(calm.high(), within(0.01));
  }

  @Test
  void twoPairsThatDisagreeGiveAnIntervalThatSpansBoth() {
    Estimate estimate = estimate(List.of(new Observation(0, 0, 0), new Observation(0, 0.7, 0)));

    assertThat(estimate.low()).isLessThan(0.02);
    assertThat(estimate.high()).isGreaterThan(0.68);
  }

  @Test
  void noiseWithinAPairWidensTheInterval() {
    assertThat(width(Collections.nCopies(3, new Observation(0, 0, 0.04))))
        .isGreaterThan(2 * width(Collections.nCopies(3, new Observation(0, 0, 0))));
  }

  @Test
  void pairsThatAgreeExactlyStillLeaveAnInterval() {
    Estimate estimate = estimate(Collections.nCopies(120, new Observation(5, 5, 0)));

    assertThat(estimate.low()).isNegative().isGreaterThan(-0.01);
    assertThat(estimate.high()).isPositive().isLessThan(0.01);
  }

  private static double coverage(Supplier<List<Observation>> experiment) {
    return (double)
            Stream.generate(experiment)
                .limit(TRIALS)
                .map(NoiseModelTest::estimate)
                .filter(estimate -> estimate.low() <= TRUTH && TRUTH <= estimate.high())
                .count()
        / TRIALS;
  }

  private static double width(List<Observation> pairs) {
    Estimate estimate = estimate(pairs);
    return estimate.high() - estimate.low();
  }

  private static Estimate estimate(List<Observation> pairs) {
    return MODEL.estimate(pairs, 0.95);
  }

  private static List<Observation> pairs(Random random, double noise, int count) {
    return Stream.generate(() -> new Observation(0, TRUTH + noise * random.nextGaussian(), 0))
        .limit(count)
        .toList();
  }
}
