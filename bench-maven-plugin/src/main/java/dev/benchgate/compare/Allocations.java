package dev.benchgate.compare;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Change;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import dev.benchgate.stats.NoiseModel;
import dev.benchgate.stats.Observation;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Compares bytes per operation, on the pairs that the question about time has taken. */
final class Allocations {
  private static final NoiseModel NOISE = new NoiseModel(0.003);

  /** Objects grow in steps of 8 bytes, so under half a step comes from the harness. */
  private static final double LEAST_DIFFERENCE = 4;

  /** Gives code that allocates nothing a ratio. */
  private static final double FLOOR = 1;

  private Allocations() {}

  static Finding<Allocation> compare(List<Pair> pairs, Threshold threshold) {
    List<Observation> observations =
        pairs.stream()
            .map(pair -> new Observation(logBytes(pair.baseline()), logBytes(pair.candidate()), 0))
            .toList();
    Change change = Scores.change(NOISE.estimate(observations, Change.CONFIDENCE), pairs.size());
    List<Run> before = Scores.baselines(pairs);
    List<Run> after = Scores.candidates(pairs);

    Verdict verdict = Verdict.INCONCLUSIVE;
    if (alwaysExceeds(after, before, threshold)) {
      verdict = Verdict.REGRESSED;
    } else if (alwaysExceeds(before, after, threshold)) {
      verdict = Verdict.IMPROVED;
    } else if (change.high() < threshold.ratio()
        || bytes(after).getMax() - bytes(before).getMin() < LEAST_DIFFERENCE) {
      verdict = Verdict.UNCHANGED;
    }
    return new Finding<>(verdict, Scores.allocation(before), Scores.allocation(after), change);
  }

  /** Escape analysis differs by fork, so the gap must be wider than either side's own spread. */
  private static boolean alwaysExceeds(List<Run> more, List<Run> less, Threshold threshold) {
    DoubleSummaryStatistics high = bytes(more);
    DoubleSummaryStatistics low = bytes(less);
    double spread = Math.max(high.getMax() - high.getMin(), low.getMax() - low.getMin());
    return high.getMin() > low.getMax() * threshold.ratio()
        && high.getMin() - low.getMax() > Math.max(LEAST_DIFFERENCE, spread);
  }

  private static DoubleSummaryStatistics bytes(List<Run> runs) {
    return runs.stream().mapToDouble(run -> run.allocation().bytes()).summaryStatistics();
  }

  private static double logBytes(Run run) {
    return Math.log(Math.max(FLOOR, run.allocation().bytes()));
  }
}
