package dev.benchgate.compare;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Verdict;
import dev.benchgate.stats.Estimate;
import dev.benchgate.stats.Summary;
import java.util.List;

/** The scores that reports show: medians over forks, so that a wild fork does not move them. */
public final class Scores {
  private Scores() {}

  /** A result for a benchmark that only the candidate ran. */
  public static Comparison alone(Benchmark benchmark, Verdict verdict, List<Run> runs) {
    return new Comparison(
        benchmark,
        null,
        new Finding<>(verdict, null, cost(Scorer.whole(benchmark), runs), null),
        new Finding<>(verdict, null, allocation(runs), null),
        null,
        List.of(),
        runs);
  }

  static Cost cost(Scorer scorer, List<Run> runs) {
    return new Cost(
        Summary.median(runs.stream().mapToDouble(run -> scorer.cost(run.measured()).nanos())));
  }

  static Allocation allocation(List<Run> runs) {
    return new Allocation(
        Summary.median(runs.stream().mapToDouble(run -> run.allocation().bytes())));
  }

  static List<Run> baselines(List<Pair> pairs) {
    return pairs.stream().map(Pair::baseline).toList();
  }

  static List<Run> candidates(List<Pair> pairs) {
    return pairs.stream().map(Pair::candidate).toList();
  }

  static Change change(Estimate estimate, int pairs) {
    return new Change(
        Math.exp(estimate.shift()), Math.exp(estimate.low()), Math.exp(estimate.high()), pairs);
  }
}
