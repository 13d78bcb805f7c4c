package dev.benchgate.compare;

import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Scorer;
import dev.benchgate.stats.Summary;
import java.util.List;

/** Chooses how closely to look at the next pair, from what the earlier ones showed. */
final class Looks {
  private static final double MOST_ERROR_OF_AN_EVEN_PAIR = 0.025;
  private static final int FEWEST_PAIRS_THAT_SHOW_SCATTER = 3;
  private static final double LEAST_WIDE_SCATTER = 0.06;

  private Looks() {}

  /** The first pair has a full look, and so meets any stall that a shorter one could miss. */
  static Look next(Scorer scorer, List<Pair> pairs) {
    if (pairs.isEmpty() || !ranSmoothly(scorer, pairs.getFirst())) {
      return Look.FULL;
    }
    double error = Observer.observe(scorer, pairs.getFirst()).error();
    if (pairs.size() >= FEWEST_PAIRS_THAT_SHOW_SCATTER
        && scatter(scorer, pairs) >= Math.max(LEAST_WIDE_SCATTER, 2 * error)) {
      return Look.ROUGH;
    }
    return error <= MOST_ERROR_OF_AN_EVEN_PAIR ? Look.BRIEF : Look.FULL;
  }

  private static boolean ranSmoothly(Scorer scorer, Pair pair) {
    return pair.tookTurns()
        && pair.steady()
        && Stalls.in(scorer, pair.baseline().measured()).isEmpty()
        && Stalls.in(scorer, pair.candidate().measured()).isEmpty();
  }

  private static double scatter(Scorer scorer, List<Pair> pairs) {
    return Summary.deviation(
        pairs.stream().mapToDouble(pair -> Observer.observe(scorer, pair).shift()));
  }
}
