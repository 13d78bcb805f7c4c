package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Run;
import java.io.IOException;
import java.util.List;

/**
 * Runs the iterations that the annotations declare, each as one turn.
 *
 * @param endsForks whether trial teardown follows the last one, so that there is no further
 *     iteration
 */
record DeclaredPace(Benchmark.Counts counts, boolean endsForks) implements Pace {
  @Override
  public List<Run> measure(Rota rota, PairSource.Look unused) throws IOException {
    Benchmark.Iterations warmup = counts.warmup();
    for (int i = 0; i < warmup.count(); i++) {
      rota.round(new Order(true, warmup.time(), warmup.batchSize(), false));
    }
    int firstMeasured = rota.turns().getFirst().size();
    Benchmark.Iterations measured = counts.measurement();
    for (int left = Math.max(1, measured.count()); left > 0; left--) {
      rota.round(new Order(false, measured.time(), measured.batchSize(), endsForks && left == 1));
    }
    return rota.forks().stream()
        .map(fork -> new Run(List.copyOf(fork.turns()), firstMeasured, true, null, fork.origin()))
        .toList();
  }
}
