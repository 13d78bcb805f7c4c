package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes short turns until the {@link WarmupRule} has a window of steady ones to measure. */
record AdaptivePace(Benchmark benchmark) implements Pace {
  static final Duration TURN = Duration.ofMillis(20);

  private static final int TURNS_TO_JUDGE_FIXTURES = 4;
  private static final int LEAST_OPERATIONS_TO_PROBE = 4;

  @Override
  public List<Run> measure(Rota rota, PairSource.Warmup warmup) throws IOException {
    Scorer scorer = Scorer.whole(benchmark);
    int batchSize = benchmark.counts().measurement().batchSize();
    WarmupRule rule = new WarmupRule(scorer, warmup, rota.turns().get(0).size());
    Optional<WarmupRule.Window> window = Optional.empty();
    while (window.isEmpty()) {
      // Any turn but the first may turn out to be measured, so JMH is told that it is.
      boolean first = rota.turns().get(0).isEmpty();
      rota.round(new Order(first, turnLength(rota.turns(), scorer), batchSize, false));
      window = rule.after(rota.turns());
    }

    List<Run> runs = new ArrayList<>();
    for (Fork fork : rota.forks()) {
      Turn last = fork.turns().get(fork.turns().size() - 1);
      Turn shortest =
          last.operations() < LEAST_OPERATIONS_TO_PROBE
              ? null
              : fork.takeAside(new Order(false, Duration.ZERO, batchSize, false));
      runs.add(window.get().of(fork.turns(), shortest, fork.origin()));
    }
    return runs;
  }

  /** Turns grow, up to the declared iteration, until fixtures take at most a third of the time. */
  private Duration turnLength(List<List<Turn>> sides, Scorer scorer) {
    long length = TURN.toNanos();
    for (List<Turn> turns : sides) {
      if (turns.size() > TURNS_TO_JUDGE_FIXTURES) {
        double fixtures =
            turns.subList(turns.size() - TURNS_TO_JUDGE_FIXTURES, turns.size()).stream()
                .mapToDouble(turn -> (double) turn.wallNanos() - scorer.runningNanos(turn))
                .min()
                .orElseThrow();
        long declared = benchmark.counts().measurement().time().toNanos();
        length = Math.max(length, turns.get(turns.size() - 1).askedNanos());
        length = Math.max(length, Math.min(declared, (long) (2 * fixtures)));
      }
    }
    return Duration.ofNanos(length);
  }
}
