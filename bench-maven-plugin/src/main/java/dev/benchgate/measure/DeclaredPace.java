package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import java.io.IOException;
import java.util.List;

/** Runs the iterations that the annotations declare, each as one turn. */
record DeclaredPace(Benchmark.Counts counts) implements Pace {
  @Override
  public List<Run> measure(Rota rota, PairSource.Warmup unused) throws IOException {
    Benchmark.Iterations warmup = counts.warmup();
    for (int i = 0; i < warmup.count(); i++) {
      rota.round(new Order(true, warmup.time(), warmup.batchSize(), false));
    }
    Benchmark.Iterations measured = counts.measurement();
    for (int left = Math.max(1, measured.count()); left > 0; left--) {
      rota.round(new Order(false, measured.time(), measured.batchSize(), left == 1));
    }
    return rota.forks().stream()
        .map(fork -> new Run(List.copyOf(fork.turns()), warmup.count(), true, null, fork.origin()))
        .toList();
  }
}
