package dev.benchgate.compare;

import dev.benchgate.model.Change;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Verdict;
import dev.benchgate.stats.BettingTest;
import dev.benchgate.stats.Estimate;
import dev.benchgate.stats.NoiseModel;
import dev.benchgate.stats.Observation;
import java.util.List;

/** What the pairs so far say about one score. All shifts are natural logarithms of the ratio. */
final class Evidence {
  private static final NoiseModel IN_TURNS = new NoiseModel(0.015);

  /** Without turns the machine's moods do not cancel, and a single shot is over too soon. */
  private static final NoiseModel APART = new NoiseModel(0.10);

  private final Scorer scorer;
  private final List<Pair> pairs;
  private final List<Observation> observations;
  private final boolean inTurns;
  private final Estimate estimate;

  Evidence(Scorer scorer, List<Pair> pairs) {
    this.scorer = scorer;
    this.pairs = List.copyOf(pairs);
    observations = pairs.stream().map(pair -> Observer.observe(scorer, pair)).toList();
    inTurns = scorer.mode() != Mode.SINGLE_SHOT && pairs.stream().allMatch(Pair::tookTurns);
    estimate = (inTurns ? IN_TURNS : APART).estimate(observations, Change.CONFIDENCE);
  }

  Estimate estimate() {
    return estimate;
  }

  /** Pairs before {@code firstBet} made this a suspect, so they cannot also convict it. */
  double oddsOfSlower(int firstBet) {
    return BettingTest.odds(observations, firstBet, inTurns);
  }

  double oddsOfFaster() {
    return BettingTest.odds(observations.stream().map(Observation::swapped).toList(), 0, inTurns);
  }

  /** One pair that warm-up gave up on may be the machine's fault. A third of them are not. */
  boolean neverSteadies() {
    long unsteady = pairs.stream().filter(pair -> !pair.steady()).count();
    return unsteady >= 2 && 3 * unsteady >= pairs.size();
  }

  /** The estimate takes a few slow forks for wild ones. One may be, but more are a cost. */
  double meanWithoutWorst() {
    return observations.stream()
        .mapToDouble(Observation::shift)
        .sorted()
        .limit(Math.max(1, observations.size() - 1))
        .average()
        .orElseThrow();
  }

  /** Whether the last pair's forks still differ, later on, by at least half the estimate. */
  boolean lastsInto(Pair late) {
    double shift = Observer.observe(scorer, late).shift();
    Observation early = observations.getLast();
    double leastFade = early.shift() - 2 * early.error() - shift;
    return shift >= estimate.shift() / 2 && leastFade <= estimate.shift() / 2;
  }

  Finding<Cost> finding(Verdict verdict) {
    return new Finding<>(
        verdict,
        Scores.cost(scorer, Scores.baselines(pairs)),
        Scores.cost(scorer, Scores.candidates(pairs)),
        Scores.change(estimate, pairs.size()));
  }
}
