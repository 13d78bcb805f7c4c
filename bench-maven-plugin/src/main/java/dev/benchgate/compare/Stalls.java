package dev.benchgate.compare;

import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Summary;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the turns that one operation held up for far longer than is usual. */
public final class Stalls {
  /** Less is what a busy machine does to any turn, and twice a second it costs under 4%. */
  private static final double LEAST_NANOS = 20e6;

  /** A slow operation overruns every turn. */
  private static final double LEAST_FACTOR = 1.5;

  private Stalls() {}

  /** Their positions, in order. */
  public static List<Integer> in(Scorer scorer, List<Turn> turns) {
    double[] costs =
        turns.stream().mapToDouble(turn -> scorer.cost(List.of(turn)).nanos()).toArray();
    double usual = Summary.median(Arrays.stream(costs));
    return IntStream.range(0, turns.size())
        .filter(i -> costs[i] >= LEAST_FACTOR * usual)
        .filter(i ->
            scorer.runningNanos(turns.get(i)) >= (double) turns.get(i).askedNanos() + LEAST_NANOS)
        .boxed()
        .toList();
  }
}
