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
  /** Half as long would cancel a little more noise, but a turn costs 1 ms and cold caches. */
  static final Duration TURN = Duration.ofMillis(10);

  /** A fork that is still filling its heap gets on with it, and the other idles less. */
  private static final Duration TURN_ON_FRESH_MEMORY = Duration.ofMillis(60);

  private static final int TURNS_TO_JUDGE_FIXTURES = 4;
  private static final int LEAST_OPERATIONS_TO_PROBE = 4;

  @Override
  public List<Run> measure(Rota rota, PairSource.Look look) throws IOException {
    Scorer scorer = Scorer.whole(benchmark);
    int batchSize = benchmark.counts().measurement().batchSize();
    WarmupRule rule = new WarmupRule(scorer, look, rota.turns().getFirst().size());
    Steadiness steadiness = new Steadiness(scorer, Demands.of(look));
    Optional<WarmupRule.Window> window = Optional.empty();
    Duration length = TURN;
    while (window.isEmpty()) {
      // Any turn but the first may turn out to be measured, so JMH is told that it is.
      boolean first = rota.turns().getFirst().isEmpty();
      length = longer(length, lengthForFixtures(rota.turns(), scorer));
      Duration usual = length;
      rota.litter(fork -> steadiness.waitsForAFullHeap(fork.turns()));
      rota.round(fork -> {
        boolean filling = steadiness.isFillingHeap(fork.turns());
        return new Order(
            first, filling ? longer(usual, TURN_ON_FRESH_MEMORY) : usual, batchSize, false);
      });
      window = rule.after(rota.turns());
    }

    List<Run> runs = new ArrayList<>();
    for (Fork fork : rota.forks()) {
      Turn last = fork.turns().getLast();
      Turn shortest =
          last.operations() < LEAST_OPERATIONS_TO_PROBE
              ? null
              : rota.aside(fork, new Order(false, Duration.ZERO, batchSize, false));
      runs.add(window.get().of(fork.turns(), shortest, fork.origin()));
    }
    return runs;
  }

  /** Turns grow, up to the declared iteration, until fixtures take at most a third of the time. */
  private Duration lengthForFixtures(List<List<Turn>> sides, Scorer scorer) {
    double fixtures =
        sides.stream()
            .filter(turns -> turns.size() > TURNS_TO_JUDGE_FIXTURES)
            .mapToDouble(turns ->
                turns.subList(turns.size() - TURNS_TO_JUDGE_FIXTURES, turns.size()).stream()
                    .mapToDouble(turn -> (double) turn.wallNanos() - scorer.runningNanos(turn))
                    .min()
                    .orElseThrow())
            .max()
            .orElse(0);
    long declared = benchmark.counts().measurement().time().toNanos();
    return Duration.ofNanos(Math.min(declared, (long) (2 * fixtures)));
  }

  private static Duration longer(Duration one, Duration other) {
    return one.compareTo(other) >= 0 ? one : other;
  }
}
