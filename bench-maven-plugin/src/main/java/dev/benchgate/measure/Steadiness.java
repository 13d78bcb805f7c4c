package dev.benchgate.measure;

import dev.benchgate.compare.Observer;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Summary;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Tells whether forks were warm in a window: the JIT quiet, the heap settled, the speed level. */
record Steadiness(Scorer scorer, Demands demands) {
  private static final double MOST_SPEEDING_UP = Math.log(1.10);

  /** Code this frugal touches too few fresh pages to be slowed by them: 50 MB/s. */
  private static final double FRUGAL_BYTES_PER_NANO = 0.05;

  /** 8 MB/s. */
  private static final double FRESH_BYTES_PER_NANO = 0.008;

  /** Collections that are brought any closer together make G1 grow the heap. */
  private static final double LONG_FILL = 0.2e9;

  /** Where touched memory is not known, a collection shows that a grown heap has been filled. */
  private static final double LONGEST_WAIT_FOR_COLLECTION = 2e9;

  /** Takes each fork's turns, and the first round of a window that runs to the latest. */
  boolean holds(List<List<Turn>> sides, int from) {
    return memoryIsSettled(sides, from)
        && sides.stream().allMatch(turns -> jitIsQuiet(turns, from) && hasNoLongTurn(turns, from))
        && speedIsLevel(sides, from);
  }

  /** The first touch of fresh memory is several times slower, and evenly so: it looks level. */
  boolean memoryIsSettled(List<List<Turn>> sides, int from) {
    return sides.stream().allMatch(turns -> touchesNoFreshMemory(turns, from));
  }

  /** Whether each of the last two turns touched fresh memory. A collection does so in one. */
  boolean isFillingHeap(List<Turn> turns) {
    return turns.size() > 2
        && IntStream.of(turns.size() - 2, turns.size() - 1)
            .allMatch(i ->
                (double)
                        (turns.get(i).jvm().residentBytes()
                            - turns.get(i - 1).jvm().residentBytes())
                    > FRUGAL_BYTES_PER_NANO * scorer.runningNanos(turns.get(i)));
  }

  /**
   * Whether a fork has long been allocating in fresh memory, with nothing else to wait for. A JVM
   * that has never collected may have no collector.
   */
  boolean waitsForAFullHeap(List<Turn> turns) {
    int from = turns.size();
    double running = 0;
    while (from > 1 && running < LONG_FILL) {
      running += scorer.runningNanos(turns.get(--from));
    }
    if (running < LONG_FILL) {
      return false;
    }
    Turn.JvmState before = turns.get(from - 1).jvm();
    Turn.JvmState now = turns.getLast().jvm();
    double allocated = allocated(turns.subList(from, turns.size()));
    return now.collections() > 0
        && now.collections() == before.collections()
        && allocated >= FRUGAL_BYTES_PER_NANO * running
        && (double) (now.residentBytes() - before.residentBytes()) > allocated / 2
        && jitIsQuiet(turns, from);
  }

  private static double allocated(List<Turn> turns) {
    return turns.stream().mapToDouble(Turn::allocatedBytes).sum();
  }

  /** One that a fork took to fill its heap has no match on the other side. */
  private static boolean hasNoLongTurn(List<Turn> turns, int from) {
    long usual = turns.getLast().askedNanos();
    return turns.subList(from, turns.size()).stream().allMatch(turn -> turn.askedNanos() <= usual);
  }

  private static boolean heapGrew(List<Turn> turns, int turn) {
    return turns.get(turn).jvm().heapBytes() > turns.get(turn - 1).jvm().heapBytes();
  }

  double running(List<Turn> turns) {
    double nanos = 0;
    for (Turn turn : turns) {
      nanos += scorer.runningNanos(turn);
    }
    return nanos;
  }

  private boolean jitIsQuiet(List<Turn> turns, int from) {
    long millis =
        turns.getLast().jvm().compilingMillis() - turns.get(from - 1).jvm().compilingMillis();
    return millis * 1e6 < demands.mostCompiling() * running(turns.subList(from, turns.size()));
  }

  private boolean touchesNoFreshMemory(List<Turn> turns, int from) {
    int grew = turns.size() - 1;
    while (grew > 0 && !heapGrew(turns, grew)) {
      grew--;
    }
    if (grew >= from) {
      return false;
    }
    List<Turn> window = turns.subList(from, turns.size());
    double running = running(window);
    if (allocated(window) < FRUGAL_BYTES_PER_NANO * running) {
      return true;
    }
    Turn.JvmState before = turns.get(from - 1).jvm();
    if (before.residentBytes() > 0) {
      long touched = turns.getLast().jvm().residentBytes() - before.residentBytes();
      // An old generation may fill for minutes, so the allowance grows with every second waited.
      double waited = Math.max(1, running(turns.subList(0, from)) / 1e9);
      return (double) touched <= FRESH_BYTES_PER_NANO * running * waited;
    }
    return before.collections() > turns.get(grew).jvm().collections()
        || running(turns.subList(grew + 1, from)) >= LONGEST_WAIT_FOR_COLLECTION;
  }

  /** A busy machine moves both sides alike, so the strict test is on their ratio. */
  private boolean speedIsLevel(List<List<Turn>> sides, int from) {
    int rounds = sides.getFirst().size();
    List<IntToDoubleFunction> costs = sides.stream().map(this::logCosts).toList();
    if (costs.stream().anyMatch(cost -> drift(cost, from, rounds) < -MOST_SPEEDING_UP)) {
      return false;
    }
    IntToDoubleFunction shift =
        round -> costs.getLast().applyAsDouble(round) - costs.getFirst().applyAsDouble(round);
    return Math.abs(drift(shift, from, rounds)) <= demands.mostDrift();
  }

  private IntToDoubleFunction logCosts(List<Turn> turns) {
    return round -> Observer.logCost(scorer, List.of(turns.get(round)));
  }

  /** Medians, because a stall in one half is part of the code's cost and not a trend. */
  private static double drift(IntToDoubleFunction value, int from, int to) {
    int middle = (from + to) / 2;
    return Summary.median(IntStream.range(middle, to).mapToDouble(value))
        - Summary.median(IntStream.range(from, middle).mapToDouble(value));
  }
}
