package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.compare.PairSource.Sitting;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Side;
import dev.benchgate.process.Freezer;
import dev.benchgate.store.MeasurementLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of real forks. They take turns, unless they turn out to clash over a port, a lock or
 * memory.
 */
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
  private final Set<Hindrance.Kind> met = EnumSet.noneOf(Hindrance.Kind.class);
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

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (laboratory.pace(benchmark).fellBackToDeclared()) {
      notes.add("Its score depends on the length of an iteration, so it ran the declared ones.");
    }
    if (clash == Clash.WHILE_RUNNING) {
      notes.add(
          "Its two sides cannot run at once, as with a port, a lock or most of the memory. They ran one after the other, which is noisier.");
    } else if (met.contains(Hindrance.Kind.BUSY_WHILE_WAITING)) {
      notes.add("Its threads keep working between turns, so each JVM was stopped while it waited.");
    }
    return notes;
  }

  private final class LiveSitting implements Sitting {
    private @Nullable Rota rota;

    @Override
    public Pair measure(Look look) throws IOException {
      Pair pair = clash == Clash.WHILE_RUNNING ? apart(look) : inTurns(look);
      log.add(benchmark, pair.baseline(), pair.candidate());
      return pair;
    }

    private Pair inTurns(Look look) throws IOException {
      try {
        if (rota == null) {
          rota = startBoth();
          rota.shareFairly(met);
        }
        List<Run> runs = laboratory.pace(benchmark).measure(rota, look);
        return new Pair(runs.get(0), runs.get(1), true);
      } catch (Hindrance hindrance) {
        close();
        if (needsTheMachineAlone(hindrance)) {
          clash = Clash.WHILE_RUNNING;
          return apart(look);
        }
        met.add(hindrance.kind());
        return inTurns(look);
      } catch (ForkFailure failure) {
        boolean firstToRun = rota != null && rota.turns().stream().allMatch(List::isEmpty);
        close();
        // Nothing has run beside the first to run, but the other JVM may hold memory already.
        if ((firstToRun && !wasKilled(failure)) || !isClash(failure, look)) {
          throw failure;
        }
        clash = Clash.WHILE_RUNNING;
        return apart(look);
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
        if (!second || (clash == Clash.NONE && !isClash(failure, Look.FULL))) {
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

  private boolean needsTheMachineAlone(Hindrance hindrance) throws IOException {
    return switch (hindrance.kind()) {
      case HELD_UP -> holdsUpTheOther(hindrance.side());
      case CROWDED -> true;
      case BUSY_WHILE_WAITING -> !Freezer.isAvailable();
      case NEEDS_ALL_CORES -> false;
    };
  }

  /** A lock holds up whichever side comes second, and a slow set-up only its own. */
  private boolean holdsUpTheOther(Side leader) throws IOException {
    try (Rota both = startBoth()) {
      both.shareFairly(met);
      both.alwaysFirst(leader);
      both.round(Order.tryOut(benchmark));
      return false;
    } catch (Hindrance again) {
      return again.kind() == Hindrance.Kind.HELD_UP;
    } catch (ForkFailure failure) {
      if (failure.side() == leader) {
        throw failure;
      }
      // It may be a clash of another kind, which the next pair will meet and look into.
      return false;
    }
  }

  /**
   * A clash spares a side that runs alone, and in one order or the other it hits the other side. A
   * flaky or a late failure does not, and must not be excused.
   */
  private boolean isClash(ForkFailure failure, Look look) throws IOException {
    if (OWN_FAULTS.contains(failure.failure().kind())) {
      return false;
    }
    laboratory.runOnce(contender(failure.side()), benchmark, look);
    if (wasKilled(failure)) {
      return true;
    }
    for (Side leader : List.of(failure.side(), failure.side().other())) {
      try (Rota both = startBoth()) {
        both.alwaysFirst(leader);
        laboratory.pace(benchmark).measure(both, look);
        both.finish();
      } catch (ForkFailure again) {
        if (again.side() != failure.side()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean wasKilled(ForkFailure failure) {
    return failure.failure().kind() == Failure.Kind.KILLED;
  }

  private Pair apart(Look look) throws IOException {
    Side first = random.nextBoolean() ? Side.BASELINE : Side.CANDIDATE;
    Run earlier = laboratory.runOnce(contender(first), benchmark, look);
    boolean declared = laboratory.pace(benchmark).fellBackToDeclared();
    Run later = laboratory.runOnce(contender(first.other()), benchmark, look);
    if (laboratory.pace(benchmark).fellBackToDeclared() != declared) {
      return apart(look);
    }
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
