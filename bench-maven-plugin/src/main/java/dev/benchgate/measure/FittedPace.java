package dev.benchgate.measure;

import dev.benchgate.compare.Observer;
import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Side;
import dev.benchgate.model.Turn;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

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
  private final Set<Side> probed = EnumSet.noneOf(Side.class);
  private boolean lengthMatters;

  FittedPace(Benchmark benchmark) {
    this.benchmark = benchmark;
  }

  @Override
  public List<Run> measure(Rota rota, PairSource.Look look) throws IOException {
    if (!lengthMatters) {
      List<Run> runs = new AdaptivePace(benchmark).measure(rota, look);
      for (Fork fork : rota.forks()) {
        if (!lengthMatters && fork.hasIterationFixtures() && !probed.contains(fork.side())) {
          lengthMatters = probe(rota, fork);
          probed.add(fork.side());
        }
      }
      if (!lengthMatters) {
        return runs;
      }
    }
    return new DeclaredPace(benchmark.counts(), false).measure(rota, look);
  }

  @Override
  public boolean fellBackToDeclared() {
    return lengthMatters;
  }

  private boolean probe(Rota rota, Fork fork) throws IOException {
    Duration usual = Duration.ofNanos(fork.turns().getLast().askedNanos());
    Duration full =
        Collections.min(List.of(LONGEST_PROBE, benchmark.counts().measurement().time()));
    boolean matters = full.compareTo(usual.multipliedBy(2)) >= 0;
    for (int i = 0; matters && i < PROBES_THAT_MUST_AGREE; i++) {
      matters = differs(rota, fork, usual, full);
    }
    return matters;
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
