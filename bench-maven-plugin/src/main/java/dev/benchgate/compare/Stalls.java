package dev.benchgate.compare;

import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Summary;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the turns that one operation held up for far longer than is usual. */
public final class Stalls {
  /** Less is what a busy machine does to any turn, and twice a second it costs under 4%. */
  private static final double LEAST_NANOS = 20e6;

  private Stalls() {}

  /** Their positions, in order. */
  public static List<Integer> in(Scorer scorer, List<Turn> turns) {
    double usual = Summary.median(turns.stream().mapToDouble(scorer::runningNanos));
    return IntStream.range(0, turns.size())
        .filter(i -> scorer.runningNanos(turns.get(i)) - usual >= Math.max(LEAST_NANOS, usual / 2))
        .boxed()
        .toList();
  }
}
