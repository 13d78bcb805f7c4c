package dev.benchgate.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.testing.ForkNoise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BettingTestTest {
  private static final int TRIALS = 2000;
  private static final int FIRST_BET = 2;
  private static final int LOOKS = 12;

  @ParameterizedTest
  @EnumSource
  void falseAlarmsStayWithinTheirBoundThoughItLooksAfterEveryPair(ForkNoise noise) {
    Random random = new Random(11);

    long alarms =
        IntStream.range(0, TRIALS)
            .filter(trial -> pairsToReach(20, pairs(random, noise, 1, LOOKS), true) <= LOOKS)
            .count();

    assertThat((double) alarms / TRIALS).isLessThanOrEqualTo(1.0 / 20);
  }

  @Test
  void falseAlarmsStayWithinTheirBoundWhenOneForkSlowsTheOther() {
    Random random = new Random(12);
    Supplier<Observation> oneWins =
        () -> random.nextBoolean() ? new Observation(0, 1, 0) : new Observation(1, 0, 0);

    long alarms =
        IntStream.range(0, TRIALS)
            .filter(trial ->
                pairsToReach(20, Stream.generate(oneWins).limit(LOOKS).toList(), false) <= LOOKS)
            .count();

    assertThat((double) alarms / TRIALS).isLessThanOrEqualTo(1.0 / 20);
  }

  @ParameterizedTest
  @EnumSource(names = "TWO_DISTANT_SPEEDS", mode = EnumSource.Mode.EXCLUDE)
  void aRealSlowdownNearlyAlwaysReachesHighOdds(ForkNoise noise) {
    Random random = new Random(13);

    long caught =
        IntStream.range(0, 200)
            .filter(trial -> pairsToReach(1000, pairs(random, noise, 1.3, 32), true) <= 32)
            .count();

    assertThat(caught).isGreaterThanOrEqualTo(180);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 4})
  void oneWildPairOnlyDelaysTheVerdict(int position) {
    List<Observation> pairs = new ArrayList<>(pairs(new Random(14), ForkNoise.NORMAL, 2, 20));
    pairs.set(position, new Observation(Math.log(8), Math.log(2), 0));

    assertThat(pairsToReach(1000, pairs, true)).isLessThanOrEqualTo(20);
  }

  @Test
  void aLargeSlowdownNeedsFewerPairsThanSignsAloneCould() {
    List<Observation> pairs = pairs(new Random(15), ForkNoise.NORMAL, 2, 20);

    // Signs at best double the stake, so odds of 1,000 would take ten bets.
    assertThat(pairsToReach(1000, pairs, true) - FIRST_BET).isLessThan(8);
  }

  /** Few trials reach the boldest bet by chance, so this one works its expectation out. */
  @ParameterizedTest
  @ValueSource(doubles = {1.02, 1.1, 2, 10})
  void afterAnUnluckyStreakTheNextBetStillWinsNothingOnAverage(double ratio) {
    double slow = Math.log(ratio);
    List<Observation> streak = Collections.nCopies(5, new Observation(0, slow, 0));

    double expected = 0;
    for (double baseline : new double[] {0, slow}) {
      for (double candidate : new double[] {0, slow}) {
        List<Observation> pairs = new ArrayList<>(streak);
        pairs.add(new Observation(baseline, candidate, 0));
        expected += BettingTest.odds(pairs, streak.size(), true) / 4;
      }
    }

    assertThat(expected).isLessThanOrEqualTo(1 + 1e-12);
  }

  @Test
  void aFasterCandidateLosesTheStake() {
    assertThat(BettingTest.odds(pairs(new Random(16), ForkNoise.NORMAL, 0.5, 10), FIRST_BET, true))
        .isBetween(0.0, 0.1);
  }

  @Test
  void pairsBeforeTheFirstBetWinNothing() {
    assertThat(BettingTest.odds(pairs(new Random(17), ForkNoise.NORMAL, 2, 10), 10, true))
        .isEqualTo(1);
  }

  /** More than there are when the odds are never reached. */
  private static int pairsToReach(double odds, List<Observation> pairs, boolean independent) {
    return IntStream.rangeClosed(FIRST_BET + 1, pairs.size())
        .filter(count -> BettingTest.odds(pairs.subList(0, count), FIRST_BET, independent) >= odds)
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }

  private static List<Observation> pairs(Random random, ForkNoise noise, double ratio, int count) {
    return Stream.generate(
            () -> new Observation(noise.draw(random), Math.log(ratio) + noise.draw(random), 0))
        .limit(count)
        .toList();
  }
}
