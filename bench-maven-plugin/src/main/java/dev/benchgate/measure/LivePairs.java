package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Side;
import dev.benchgate.store.MeasurementLog;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Pairs of real forks. They take turns, unless they turn out to clash over a port or a lock. */
final class LivePairs implements PairSource {
  private final Laboratory laboratory;
  private final List<Contender> contenders;
  private final Benchmark benchmark;
  private final Random random;
  private final MeasurementLog log;
  private boolean begun;
  private boolean clash;

  LivePairs(
      Laboratory laboratory,
      Contender baseline,
      Contender candidate,
      Benchmark benchmark,
      Random random,
      MeasurementLog log) {
    this.laboratory = laboratory;
    this.contenders = List.of(baseline, candidate);
    this.benchmark = benchmark;
    this.random = random;
    this.log = log;
  }

  @Override
  public Sitting open() throws IOException {
    if (!begun) {
      begun = true;
      laboratory.runWarmupForks(benchmark, contenders);
    }
    return new LiveSitting();
  }

  private final class LiveSitting implements Sitting {
    private @Nullable Rota rota;

    @Override
    public Pair measure(Warmup warmup) throws IOException {
      Pair pair = clash ? apart(warmup) : inTurns(warmup);
      log.add(benchmark, pair.baseline(), pair.candidate());
      return pair;
    }

    private Pair inTurns(Warmup warmup) throws IOException {
      Rota both = rota == null ? laboratory.start(benchmark, contenders) : rota;
      rota = both;
      try {
        List<Run> runs = laboratory.pace(benchmark).measure(both, warmup);
        return new Pair(runs.get(0), runs.get(1), true);
      } catch (ForkFailure failure) {
        boolean secondToSetUp = both.turns().stream().mapToInt(List::size).sum() == 1;
        both.close();
        clash = secondToSetUp && otherFailsWhenSecond(failure.side());
        if (!clash) {
          throw failure;
        }
        return apart(warmup);
      }
    }

    @Override
    public void finish() throws IOException {
      if (rota != null) {
        rota.finish();
      }
    }

    @Override
    public void close() throws IOException {
      IOUtils.close(rota);
    }
  }

  /** Only a failure that follows the order, and not the side, is a clash. A flaky one is not. */
  private boolean otherFailsWhenSecond(Side failed) throws IOException {
    try (Rota both = laboratory.start(benchmark, contenders)) {
      both.fork(failed).take(Laboratory.opening(benchmark));
      try {
        both.fork(failed.other()).take(Laboratory.opening(benchmark));
        return false;
      } catch (ForkFailure inItsTurn) {
        return true;
      }
    }
  }

  private Pair apart(Warmup warmup) throws IOException {
    int first = random.nextInt(2);
    Run earlier = laboratory.runOnce(contenders.get(first), benchmark, warmup);
    Run later = laboratory.runOnce(contenders.get(1 - first), benchmark, warmup);
    return first == 0 ? new Pair(earlier, later, false) : new Pair(later, earlier, false);
  }
}
