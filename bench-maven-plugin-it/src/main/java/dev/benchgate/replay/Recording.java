package dev.benchgate.replay;

import static java.util.Objects.requireNonNull;

import dev.benchgate.compare.Observer;
import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.measure.WarmupRule;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.store.MeasurementLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The recorded pairs of one benchmark, each cut off where the warm-up rule would have stopped. One
 * that ends before that keeps the window that it was recorded with.
 */
record Recording(Benchmark benchmark, List<Cuts> pairs) {
  /** One pair, under each look. */
  record Cuts(Pair full, Pair brief, Pair rough) {
    /** A recording cannot run on, so a late look sees what a full one does. */
    Pair at(Look look) {
      return switch (look) {
        case FULL, LATE -> full;
        case BRIEF -> brief;
        case ROUGH -> rough;
      };
    }
  }

  static List<Recording> read(Path file) throws IOException {
    Map<Benchmark, List<MeasurementLog.Line>> lines = new LinkedHashMap<>();
    for (MeasurementLog.Line line : MeasurementLog.read(file)) {
      if (line.baseline() != null) {
        lines.computeIfAbsent(benchmarkOf(line), key -> new ArrayList<>()).add(line);
      }
    }
    return lines.entrySet().stream().map(each -> of(each.getKey(), each.getValue())).toList();
  }

  /** How many pairs lie more than 10% from 1. */
  long wildPairs() {
    Scorer scorer = Scorer.whole(benchmark);
    return pairs.stream()
        .map(Cuts::full)
        .map(pair ->
            Observer.observe(scorer, pair.baseline().measured(), pair.candidate().measured()))
        .filter(seen -> Math.abs(seen.shift()) > Math.log(1.1))
        .count();
  }

  private static Recording of(Benchmark benchmark, List<MeasurementLog.Line> lines) {
    Scorer scorer = Scorer.whole(benchmark);
    // A late look at a pair is a line of its own, which is cut to the same turns.
    return new Recording(
        benchmark,
        lines.stream()
            .map(line ->
                new Cuts(
                    cut(scorer, line, Look.FULL),
                    cut(scorer, line, Look.BRIEF),
                    cut(scorer, line, Look.ROUGH)))
            .distinct()
            .toList());
  }

  private static Pair cut(Scorer scorer, MeasurementLog.Line line, Look look) {
    Run baseline = requireNonNull(line.baseline());
    Run candidate = line.candidate();
    WarmupRule rule = new WarmupRule(scorer, look, 0);
    int recorded = Math.min(baseline.turns().size(), candidate.turns().size());
    for (int rounds = 1; rounds <= recorded; rounds++) {
      Optional<WarmupRule.Window> window =
          rule.after(
              List.of(baseline.turns().subList(0, rounds), candidate.turns().subList(0, rounds)));
      if (window.isPresent()) {
        return new Pair(
            window.get().of(baseline.turns(), null, baseline.origin()),
            window.get().of(candidate.turns(), null, candidate.origin()),
            true);
      }
    }
    return new Pair(baseline, candidate, true);
  }

  private static Benchmark benchmarkOf(MeasurementLog.Line line) {
    int threads = line.members().stream().mapToInt(Benchmark.Member::threads).sum();
    Benchmark.Iterations none = new Benchmark.Iterations(0, Duration.ZERO, 1);
    return new Benchmark(
        new BenchmarkId(line.benchmark(), line.params(), Mode.ofLabel(line.mode()), threads),
        "",
        "",
        TimeUnit.NANOSECONDS,
        1,
        line.members(),
        false,
        new Benchmark.Counts(0, 0, none, none),
        new Benchmark.ForkOptions(null, List.of(), List.of()));
  }
}
