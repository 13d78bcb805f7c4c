package dev.benchgate.impact;

import dev.benchgate.impact.Assignment.Opponent;
import dev.benchgate.impact.Assignment.Reason;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Filter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides, for sides that are to be compared, what each benchmark is compared with. */
public final class Selection {
  /** Whether a benchmark may be called identical without being measured. */
  public enum Scope {
    CHANGED,
    ALL
  }

  private final Map<BenchmarkId, Benchmark> old = new LinkedHashMap<>();
  private final BenchmarkCode oldCode;
  private final BenchmarkCode newCode;
  private final Impact impact;
  private final Scope scope;
  private final Set<BenchmarkId> proven;

  /** Takes the benchmarks that were seen to work in the baseline, on the JVM that is in use now. */
  public Selection(
      List<Benchmark> oldBenchmarks,
      BenchmarkCode oldCode,
      BenchmarkCode newCode,
      Impact impact,
      Scope scope,
      Set<BenchmarkId> proven) {
    oldBenchmarks.forEach(benchmark -> old.put(benchmark.id(), benchmark));
    this.oldCode = oldCode;
    this.newCode = newCode;
    this.impact = impact;
    this.scope = scope;
    this.proven = proven;
  }

  /**
   * A benchmark that was never seen to work still runs once, because it may throw on both sides.
   */
  public static Assignment identical(Benchmark benchmark, Set<BenchmarkId> proven) {
    return Assignment.alone(
        benchmark, proven.contains(benchmark.id()) ? Reason.IDENTICAL : Reason.UNPROVEN);
  }

  /** Takes the candidate's benchmarks that pass the filter. The removed ones come last. */
  public List<Assignment> assign(List<Benchmark> benchmarks, Filter filter) throws IOException {
    List<Assignment> assignments = new ArrayList<>();
    Map<BenchmarkId, Benchmark> removed = new LinkedHashMap<>(old);
    for (Benchmark benchmark : benchmarks) {
      assignments.add(assign(benchmark));
      removed.remove(benchmark.id());
    }
    removed.values().stream()
        .filter(filter::accepts)
        .forEach(benchmark -> assignments.add(Assignment.alone(benchmark, Reason.REMOVED)));
    return assignments;
  }

  private Assignment assign(Benchmark benchmark) throws IOException {
    Benchmark before = old.get(benchmark.id());
    if (before == null) {
      return new Assignment(
          benchmark, Reason.NOT_IN_BASELINE, null, List.of(Opponent.BORROWED_BENCHMARK), List.of());
    }
    String cause = scope == Scope.ALL ? null : impact.on(benchmark).orElse(null);
    if (scope == Scope.CHANGED && cause == null) {
      return identical(benchmark, proven);
    }
    Optional<String> mismatch = mismatch(before, benchmark);
    if (mismatch.isEmpty()
        && oldCode.hashOf(before.className()).equals(newCode.hashOf(benchmark.className()))) {
      Reason usual = cause == null ? Reason.ALL_SELECTED : Reason.REACHED;
      return new Assignment(benchmark, usual, cause, List.of(Opponent.OWN_BENCHMARK), List.of());
    }

    List<Opponent> opponents = new ArrayList<>();
    if (mismatch.isEmpty()) {
      opponents.add(Opponent.OWN_BENCHMARK);
    }
    // A smaller input in the benchmark must not hide a slowdown in the code.
    if (!oldCode.productionHash().equals(newCode.productionHash())) {
      opponents.add(Opponent.BORROWED_BENCHMARK);
    }
    List<String> notes = new ArrayList<>();
    notes.add(mismatch.orElse("The benchmark itself changed."));
    if (!before.fork().equals(benchmark.fork())) {
      notes.add("Both sides ran with its new @Fork options, so their effect is not measured.");
    }
    Reason reason = mismatch.isPresent() ? Reason.INCOMPARABLE : Reason.BENCHMARK_CHANGED;
    return new Assignment(benchmark, reason, cause, List.copyOf(opponents), List.copyOf(notes));
  }

  private static Optional<String> mismatch(Benchmark before, Benchmark now) {
    String cure =
        ", so the sides' scores mean different things. The goal bench:save starts afresh.";
    if (before.operationsPerInvocation() != now.operationsPerInvocation()) {
      return Optional.of(
          "@OperationsPerInvocation went from %s to %s%s"
              .formatted(before.operationsPerInvocation(), now.operationsPerInvocation(), cure));
    }
    if (!before.members().equals(now.members())) {
      return Optional.of("The group's methods or their threads changed" + cure);
    }
    return Optional.empty();
  }
}
