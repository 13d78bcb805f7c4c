package dev.benchgate.workflow;

import static java.util.Objects.requireNonNull;

import dev.benchgate.impact.Assignment;
import dev.benchgate.impact.Assignment.Opponent;
import dev.benchgate.impact.Assignment.Reason;
import dev.benchgate.impact.BenchmarkCode;
import dev.benchgate.impact.Impact;
import dev.benchgate.impact.Selection;
import dev.benchgate.measure.Contender;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.ClassPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What to do about each benchmark, and the forms of the baseline that this takes. */
record Plan(List<Assignment> assignments, Map<Opponent, Contender> opponents) {
  static Plan of(Candidate candidate, Optional<Baseline> baseline, Settings settings)
      throws IOException {
    if (baseline.isEmpty()) {
      return alone(candidate, Reason.NO_BASELINE);
    }
    ClassPath code = candidate.contender().classPath();
    ClassPath stored = baseline.get().classPath();
    Set<BenchmarkId> proven = baseline.get().provenOn(candidate.jvm());
    boolean selective = settings.scope() == Selection.Scope.CHANGED;
    boolean filesChanged = selective && !baseline.get().looseFiles().equals(candidate.looseFiles());
    if (selective && !filesChanged && stored.fingerprint().equals(code.fingerprint())) {
      return new Plan(
          candidate.benchmarks().stream().map(each -> Selection.identical(each, proven)).toList(),
          Map.of());
    }

    Contender old = candidate.stageOpponent('b', stored.withJmhOf(code));
    List<Benchmark> oldBenchmarks;
    try {
      oldBenchmarks = benchmarksOf(old, candidate);
    } catch (BenchException cannotLoad) {
      return alone(
          candidate,
          Reason.INCOMPARABLE,
          "The baseline cannot be loaded. Use the JVM that it was built for, or replace it with the"
              + " goal bench:save. "
              + String.valueOf(cannotLoad.getMessage()).lines().skip(1).findFirst().orElse(""));
    }
    BenchmarkCode newCode = new BenchmarkCode(code, benchmarksOf(candidate.contender(), candidate));
    BenchmarkCode oldCode = new BenchmarkCode(old.classPath(), oldBenchmarks);
    List<Assignment> assignments;
    try (Impact impact = new Impact(old.classPath(), code, filesChanged, settings.jvmArgs())) {
      assignments =
          new Selection(oldBenchmarks, oldCode, newCode, impact, settings.scope(), proven)
              .assign(candidate.benchmarks(), settings.filter());
    }

    Map<Opponent, Contender> opponents = new EnumMap<>(Map.of(Opponent.OWN_BENCHMARK, old));
    if (assignments.stream()
        .anyMatch(each -> each.opponents().contains(Opponent.BORROWED_BENCHMARK))) {
      Path lent = candidate.workspace().scratch().resolve("test-classes");
      Contender borrower = candidate.stageOpponent('d', newCode.lendTo(old.classPath(), lent));
      opponents.put(Opponent.BORROWED_BENCHMARK, borrower.withHarnessOf(candidate.contender()));
    }
    return new Plan(assignments, opponents);
  }

  Contender opponent(Opponent form) {
    return requireNonNull(opponents.get(form));
  }

  private static Plan alone(Candidate candidate, Reason reason, String... notes) {
    return new Plan(
        candidate.benchmarks().stream().map(each -> Assignment.alone(each, reason, notes)).toList(),
        Map.of());
  }

  private static List<Benchmark> benchmarksOf(Contender side, Candidate candidate)
      throws IOException {
    return candidate.harnesses().of(side.classPath(), candidate.jvms().usual()).benchmarks();
  }
}
