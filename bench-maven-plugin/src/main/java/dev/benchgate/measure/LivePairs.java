package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Side;
import dev.benchgate.store.MeasurementLog;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Pairs of real forks. They take turns, unless they turn out to clash over a port or a file. */
final class LivePairs implements PairSource {
  /** No other process can cause these. */
  private static final Set<Failure.Kind> OWN_FAULTS =
      EnumSet.of(
          Failure.Kind.DID_NOT_LINK, Failure.Kind.FOREIGN_CLASSES, Failure.Kind.OUT_OF_MEMORY);

  private enum Clash {
    NONE,
    IN_TEARDOWN,
    WHILE_RUNNING
  }

  private final Laboratory laboratory;
  private final Contender baseline;
  private final Contender candidate;
  private final Benchmark benchmark;
  private final Random random;
  private final MeasurementLog log;
  private boolean begun;
  private Clash clash = Clash.NONE;

  LivePairs(
      Laboratory laboratory,
      Contender baseline,
      Contender candidate,
      Benchmark benchmark,
      Random random,
      MeasurementLog log) {
    this.laboratory = laboratory;
    this.baseline = baseline;
    this.candidate = candidate;
    this.benchmark = benchmark;
    this.random = random;
    this.log = log;
  }

  @Override
  public Sitting open() throws IOException {
    if (!begun) {
      begun = true;
      laboratory.runWarmupForks(benchmark, List.of(baseline, candidate));
    }
    return new LiveSitting();
  }

  private final class LiveSitting implements Sitting {
    private @Nullable Rota rota;

    @Override
    public Pair measure(Warmup warmup) throws IOException {
      Pair pair = clash == Clash.WHILE_RUNNING ? apart(warmup) : inTurns(warmup);
      log.add(benchmark, pair.baseline(), pair.candidate());
      return pair;
    }

    private Pair inTurns(Warmup warmup) throws IOException {
      try {
        Rota both = rota == null ? startBoth() : rota;
        rota = both;
        List<Run> runs = laboratory.pace(benchmark).measure(both, warmup);
        return new Pair(runs.get(0), runs.get(1), true);
      } catch (ForkFailure failure) {
        boolean firstToRun = rota != null && rota.turns().stream().allMatch(List::isEmpty);
        close();
        if (firstToRun || !isClash(failure, warmup)) {
          throw failure;
        }
        clash = Clash.WHILE_RUNNING;
        return apart(warmup);
      }
    }

    @Override
    public void finish() throws IOException {
      Rota both = rota;
      if (both == null) {
        return;
      }
      try {
        both.finish();
      } catch (ForkFailure failure) {
        boolean second = both.forks().stream().anyMatch(Fork::isFinished);
        close();
        // Two teardowns that delete one file spoil no measurement, so the turns can go on.
        if (!second || (clash == Clash.NONE && !isClash(failure, Warmup.UNTIL_STEADY))) {
          throw failure;
        }
        clash = Clash.IN_TEARDOWN;
      }
    }

    @Override
    public void close() throws IOException {
      Rota both = rota;
      rota = null;
      IOUtils.close(both);
    }
  }

  /**
   * A clash spares a side that runs alone, and in one order or the other it hits the other side. A
   * flaky or a late failure does not, and must not be excused.
   */
  private boolean isClash(ForkFailure failure, Warmup warmup) throws IOException {
    if (OWN_FAULTS.contains(failure.failure().kind())) {
      return false;
    }
    laboratory.runOnce(contender(failure.side()), benchmark, warmup);
    for (Side leader : List.of(failure.side(), failure.side().other())) {
      try (Rota both = startBoth()) {
        both.alwaysFirst(leader);
        laboratory.pace(benchmark).measure(both, warmup);
        both.finish();
      } catch (ForkFailure again) {
        if (again.side() != failure.side()) {
          return true;
        }
      }
    }
    return false;
  }

  private Pair apart(Warmup warmup) throws IOException {
    Side first = random.nextBoolean() ? Side.BASELINE : Side.CANDIDATE;
    Run earlier = laboratory.runOnce(contender(first), benchmark, warmup);
    Run later = laboratory.runOnce(contender(first.other()), benchmark, warmup);
    return first == Side.BASELINE
        ? new Pair(earlier, later, false)
        : new Pair(later, earlier, false);
  }

  private Rota startBoth() throws IOException {
    return laboratory.start(benchmark, List.of(baseline, candidate));
  }

  private Contender contender(Side side) {
    return side == Side.BASELINE ? baseline : candidate;
  }
}
