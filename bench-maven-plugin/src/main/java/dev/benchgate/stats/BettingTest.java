package dev.benchgate.stats;

import java.util.List;

/**
 * Tests "the candidate is no slower" by betting against it, pair after pair.
 *
 * <p>If the sides are the same, every bet is fair. A stake of 1 then ever grows to {@code k} with a
 * chance of at most {@code 1/k}, however often one looks (Ville's inequality) and whatever the
 * forks' distribution. Each bet depends on earlier pairs only.
 */
public final class BettingTest {
  /** The rest is held back, so that one wild fork is a setback and not the end. */
  private static final double STAKE_ON_SIGN = 0.9;

  private static final double STAKE_ON_CUT = 0.8;
  private static final double LEAST_GAP_FOR_CUT = 0.15;
  private static final double LEAST_RECORD_FOR_CUT = 0.85;
  private static final double LEAST_CLIP = 0.005;

  private BettingTest() {}

  /**
   * The odds against "no slower": what a stake of 1 has become.
   *
   * @param firstBet the pairs before this one only teach how to bet
   * @param independentForks whether the two forks of a pair draw their speeds independently
   */
  public static double odds(List<Observation> pairs, int firstBet, boolean independentForks) {
    double wealth = 1;
    for (int i = Math.max(1, firstBet); i < pairs.size(); i++) {
      wealth *= payoff(pairs.subList(0, i), pairs.get(i), independentForks);
    }
    return wealth;
  }

  private static double payoff(List<Observation> past, Observation pair, boolean independent) {
    double gap = Summary.median(past.stream().mapToDouble(Observation::shift));

    // Random order makes the sign a coin toss. A shift near 0 wins or loses little.
    double clip = Math.max(LEAST_CLIP, gap / 3);
    double onSign = 1 + STAKE_ON_SIGN * Math.clamp(pair.shift() / clip, -1, 1);

    // Two like forks fall on given sides of any cut with a chance of p(1 - p), at most 1 in 4.
    double cut = Summary.median(past.stream().mapToDouble(Observation::baseline)) + gap / 2;
    long wins = past.stream().filter(earlier -> straddles(earlier, cut)).count();
    if (independent && gap >= LEAST_GAP_FOR_CUT && wins >= LEAST_RECORD_FOR_CUT * past.size()) {
      return (1 - STAKE_ON_CUT) * onSign + (straddles(pair, cut) ? 4 * STAKE_ON_CUT : 0);
    }
    return onSign;
  }

  private static boolean straddles(Observation pair, double cut) {
    return pair.baseline() < cut && cut < pair.candidate();
  }
}
