package dev.benchgate.testing;

import dev.benchgate.gate.Gate;
import dev.benchgate.model.Allocation;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Change;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Failure;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Outcome;
import dev.benchgate.model.Revision;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Finished comparisons, and the outcome of a run that made them. */
public final class Comparisons {
  public static final Threshold FIVE_PERCENT = Threshold.parse("5%");
  public static final Instant STARTED = Instant.parse("2026-03-10T12:00:00Z");

  private Comparisons() {}

  /** Nine pairs, an interval of 2% on each side, and 64 bytes an operation on both sides. */
  public static Comparison measured(
      Benchmark benchmark, Verdict verdict, double baselineNanos, double candidateNanos) {
    double ratio = candidateNanos / baselineNanos;
    Allocation bytes = new Allocation(64);
    return new Comparison(
        benchmark,
        null,
        new Finding<>(
            verdict,
            new Cost(baselineNanos),
            new Cost(candidateNanos),
            new Change(ratio, ratio * 0.98, ratio * 1.02, 9)),
        new Finding<>(Verdict.UNCHANGED, bytes, bytes, new Change(1, 1, 1, 9)),
        null,
        List.of(),
        List.of(Runs.costing(candidateNanos)));
  }

  public static Comparison threw(Benchmark benchmark, String detail) {
    return Comparison.failed(benchmark, new Failure(Failure.Kind.THREW, detail));
  }

  /** A baseline that was saved three days before the run. */
  public static Baseline baselineOn(String branch) {
    return new Baseline(
        "shop:shop",
        Baseline.Source.SAVE,
        STARTED.minus(Duration.ofDays(3)),
        new Revision("0123456789abcdef0123456789abcdef01234567", branch, false),
        "Server VM 17",
        Set.of(Benchmarks.LOOP.id()),
        "",
        new ClassPath(List.of()));
  }

  public static Outcome outcome(Comparison... comparisons) {
    return outcome(baselineOn("main"), List.of(), comparisons);
  }

  /** Under the default gate. */
  public static Outcome outcome(Baseline baseline, List<String> notes, Comparison... comparisons) {
    List<Comparison> all = List.of(comparisons);
    return new Outcome(
        STARTED,
        Duration.ofSeconds(75),
        Long.MAX_VALUE,
        "Server VM 17",
        baseline,
        FIVE_PERCENT,
        all,
        new Gate(true, false).blocking(all),
        notes);
  }
}
