package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import dev.benchgate.model.Schedule;
import dev.benchgate.store.MeasurementLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Runs benchmarks in fresh forks, alone or in pairs, and records every turn. */
public final class Laboratory {
  private static final int FORKS_ALONE = 3;

  /** What the user chose. The seed fixes the order of launches and turns. */
  public record Setup(Schedule schedule, Duration timeout, long seed) {}

  private final Workspace workspace;
  private final Jvms jvms;
  private final Harnesses harnesses;
  private final Setup setup;
  private final MeasurementLog log;
  private final Random random;
  private final Map<Benchmark, Pace> paces = new HashMap<>();

  public Laboratory(
      Workspace workspace, Jvms jvms, Harnesses harnesses, Setup setup, MeasurementLog log) {
    this.workspace = workspace;
    this.jvms = jvms;
    this.harnesses = harnesses;
    this.setup = setup;
    this.log = log;
    random = new Random(setup.seed());
  }

  /** Shows that a benchmark runs at all: its fixtures, and a few operations. */
  public void tryOut(Contender contender, Benchmark benchmark) throws IOException {
    try (Rota rota = start(benchmark, List.of(contender))) {
      rota.round(Order.tryOut(benchmark));
      rota.finish();
    }
  }

  /** Measures one side, for scores that have nothing to be compared with. */
  public List<Run> measureAlone(Contender contender, Benchmark benchmark) throws IOException {
    runWarmupForks(benchmark, List.of(contender));
    List<Run> runs = new ArrayList<>();
    while (runs.size() < setup.schedule().forks(benchmark, FORKS_ALONE)) {
      Run run = runOnce(contender, benchmark, PairSource.Look.FULL);
      log.add(benchmark, null, run);
      runs.add(run);
    }
    return runs;
  }

  /** Pairs of forks, both under the counts and the JVM options that the candidate declares. */
  public PairSource pairs(Contender baseline, Contender candidate, Benchmark benchmark) {
    return new LivePairs(this, baseline, candidate, benchmark, random, log);
  }

  void runWarmupForks(Benchmark benchmark, List<Contender> contenders) throws IOException {
    if (setup.schedule().keepsIterations(benchmark)) {
      for (int i = 0; i < benchmark.counts().warmupForks(); i++) {
        for (Contender contender : contenders) {
          runOnce(contender, benchmark, PairSource.Look.FULL);
        }
      }
    }
  }

  Run runOnce(Contender contender, Benchmark benchmark, PairSource.Look look) throws IOException {
    try (Rota rota = start(benchmark, List.of(contender))) {
      Run run = pace(benchmark).measure(rota, look).getFirst();
      rota.finish();
      return run;
    }
  }

  Pace pace(Benchmark benchmark) {
    return setup.schedule().keepsIterations(benchmark)
        ? new DeclaredPace(benchmark.counts(), true)
        : paces.computeIfAbsent(benchmark, FittedPace::new);
  }

  Rota start(Benchmark benchmark, List<Contender> contenders) throws IOException {
    Jvm jvm = jvms.of(benchmark);
    List<String> arguments =
        Stream.of(benchmark.fork().leading(), jvm.arguments(), benchmark.fork().trailing())
            .flatMap(List::stream)
            .toList();
    List<Launch> launches = new ArrayList<>();
    for (Contender contender : contenders) {
      Harness harness = harnesses.of(contender.harnessSource(), jvm);
      Benchmark own =
          harness.benchmarks().stream()
              .filter(declared -> declared.id().equals(benchmark.id()))
              .findFirst()
              .orElseThrow();
      Path output = log.nextForkLog(contender.side());
      launches.add(
          new Launch(contender, own, jvm, arguments, harness, workspace, setup.timeout(), output));
    }
    return Rota.start(launches, random);
  }
}
