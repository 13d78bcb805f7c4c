package dev.benchgate.measure;

import dev.benchgate.compare.Observer;
import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Takes short turns, unless they would change what the benchmark means. Each turn is an iteration,
 * so state that grows from one fixture to the next would stay small.
 */
final class FittedPace implements Pace {
  private static final Duration LONGEST_PROBE = Duration.ofSeconds(1);
  private static final int SHORT_TURNS_AROUND_A_PROBE = 5;
  private static final int PROBES_THAT_MUST_AGREE = 2;
  private static final double LEAST_DIFFERENCE = Math.log(1.2);

  private final Benchmark benchmark;
  private boolean probed;
  private boolean lengthMatters;

  FittedPace(Benchmark benchmark) {
    this.benchmark = benchmark;
  }

  @Override
  public List<Run> measure(Rota rota, PairSource.Warmup warmup) throws IOException {
    if (!lengthMatters) {
      List<Run> runs = new AdaptivePace(benchmark).measure(rota, warmup);
      if (!probed && rota.forks().stream().anyMatch(Fork::hasIterationFixtures)) {
        lengthMatters = probe(rota);
        probed = true;
      }
      if (!lengthMatters) {
        return runs;
      }
    }
    return new DeclaredPace(benchmark.counts(), false).measure(rota, warmup);
  }

  @Override
  public List<String> notes() {
    return lengthMatters
        ? List.of("Its score depends on the length of an iteration, so it ran the declared ones.")
        : List.of();
  }

  private boolean probe(Rota rota) throws IOException {
    Duration usual =
        Duration.ofNanos(
            rota.turns().stream()
                .mapToLong(turns -> turns.get(turns.size() - 1).askedNanos())
                .min()
                .orElseThrow());
    Duration full =
        Collections.min(List.of(LONGEST_PROBE, benchmark.counts().measurement().time()));
    if (full.compareTo(usual.multipliedBy(2)) < 0) {
      return false;
    }
    for (Fork fork : rota.forks()) {
      int agreed = 0;
      while (agreed < PROBES_THAT_MUST_AGREE && differs(rota, fork, usual, full)) {
        agreed++;
      }
      if (agreed == PROBES_THAT_MUST_AGREE) {
        return true;
      }
    }
    return false;
  }

  /**
   * The machine's speed changes too, so a long turn has to differ from the short ones on both sides
   * of it.
   */
  private boolean differs(Rota rota, Fork fork, Duration usual, Duration full) throws IOException {
    double before = logCost(rota, fork, usual, SHORT_TURNS_AROUND_A_PROBE);
    double during = logCost(rota, fork, full, 1);
    double after = logCost(rota, fork, usual, SHORT_TURNS_AROUND_A_PROBE);
    return during > Math.max(before, after) + LEAST_DIFFERENCE
        || during < Math.min(before, after) - LEAST_DIFFERENCE;
  }

  private double logCost(Rota rota, Fork fork, Duration length, int count) throws IOException {
    Order order = new Order(false, length, benchmark.counts().measurement().batchSize(), false);
    List<Turn> turns = new ArrayList<>();
    while (turns.size() < count) {
      turns.add(rota.aside(fork, order));
    }
    return Observer.logCost(Scorer.whole(benchmark), turns);
  }
}
