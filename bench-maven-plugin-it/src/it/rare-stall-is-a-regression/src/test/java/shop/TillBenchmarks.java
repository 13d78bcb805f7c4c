package shop;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@BenchmarkMode(Mode.AverageTime)
@State(Scope.Benchmark)
public class TillBenchmarks {
  private final Till till = new Till();

  @Benchmark
  public void pay() throws InterruptedException {
    till.pay();
  }
}
