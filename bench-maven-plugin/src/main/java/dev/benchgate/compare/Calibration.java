package dev.benchgate.compare;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Threshold;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What pairs of the same code show about one benchmark on this machine.
 *
 * @param noise the standard deviation of a pair's shift, as a share of the cost
 * @param steady false when warm-up gave up on a pair
 */
public record Calibration(Benchmark benchmark, Cost cost, double noise, boolean steady) {
  private static final int PAIRS = 8;

  /**
   * At this many times the noise, the test convicts nine times in ten before it runs out of pairs.
   */
  private static final double DETECTABLE_IN_NOISES = 1.5;

  /** Passing takes several pairs below this, however quiet the machine is. */
  private static final int LEAST_PERCENT = 2;

  /** Both sides of the source have to be the same code. */
  public static Calibration of(Benchmark benchmark, PairSource source) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    while (pairs.size() < PAIRS) {
      try (PairSource.Sitting sitting = source.open()) {
        pairs.add(sitting.measure(PairSource.Look.FULL));
        sitting.finish();
      }
    }
    Scorer whole = Scorer.whole(benchmark);
    double noise =
        Stream.concat(Stream.of(whole), Scorer.members(benchmark).stream())
            .mapToDouble(scorer -> noiseOf(scorer, pairs))
            .max()
            .orElseThrow();
    return new Calibration(
        benchmark,
        Scores.cost(whole, Scores.candidates(pairs)),
        noise,
        !new Evidence(whole, pairs).neverSteadies());
  }

  /** The smallest slowdown that can be told from none, as a share of the cost. */
  public double detectable() {
    return Math.expm1(DETECTABLE_IN_NOISES * noise);
  }

  /** The lowest threshold, in whole percent, at which unchanged code passes within a few pairs. */
  public Threshold threshold() {
    return new Threshold(
        BigDecimal.valueOf(Math.max(LEAST_PERCENT, (long) Math.ceil(100 * detectable()))));
  }

  /** The true shift is known to be 0, so it is not estimated. */
  private static double noiseOf(Scorer scorer, List<Pair> pairs) {
    return Math.sqrt(
        pairs.stream()
            .mapToDouble(pair -> Math.pow(Observer.observe(scorer, pair).shift(), 2))
            .average()
            .orElseThrow());
  }
}
