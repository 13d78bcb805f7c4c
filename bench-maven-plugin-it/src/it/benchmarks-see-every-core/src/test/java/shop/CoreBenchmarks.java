package shop;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class CoreBenchmarks {
  private final int cores = Runtime.getRuntime().availableProcessors();
  private long total;

  @TearDown
  public void recount() {
    if (Runtime.getRuntime().availableProcessors() != cores) {
      throw new IllegalStateException("Cores have gone missing.");
    }
  }

  @Benchmark
  public long count() {
    return ++total;
  }
}
