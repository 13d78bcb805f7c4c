package dev.benchgate.compare;

import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Observation;
import dev.benchgate.stats.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reduces the turns of two forks to the one observation that they are worth. */
public final class Observer {
  private static final int MOST_BLOCKS = 30;

  private Observer() {}

  /** It compares total time per operation, because a median of turns would hide a rare stall. */
  public static Observation observe(Scorer scorer, List<Turn> baseline, List<Turn> candidate) {
    int blocks = Math.min(MOST_BLOCKS, Math.min(baseline.size(), candidate.size()));
    double error = 0;
    if (blocks > 1) {
      List<List<Turn>> before = Run.split(baseline, blocks);
      List<List<Turn>> after = Run.split(candidate, blocks);
      error =
          Summary.jackknifeError(
              IntStream.range(0, blocks)
                  .mapToDouble(
                      i -> logCost(scorer, without(after, i)) - logCost(scorer, without(before, i)))
                  .toArray());
    }
    return new Observation(logCost(scorer, baseline), logCost(scorer, candidate), error);
  }

  public static double logCost(Scorer scorer, List<Turn> turns) {
    return Math.log(scorer.cost(turns).nanos());
  }

  private static List<Turn> without(List<List<Turn>> blocks, int left) {
    List<Turn> rest = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      if (i != left) {
        rest.addAll(blocks.get(i));
      }
    }
    return rest;
  }

  static Observation observe(Scorer scorer, Pair pair) {
    return observe(scorer, pair.baseline().measured(), pair.candidate().measured());
  }
}
