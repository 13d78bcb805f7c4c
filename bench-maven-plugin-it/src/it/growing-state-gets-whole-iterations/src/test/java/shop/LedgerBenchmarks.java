package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 0)
@Measurement(iterations = 2, time = 200, timeUnit = MILLISECONDS)
@State(Scope.Thread)
public class LedgerBenchmarks {
  private Ledger ledger;

  @Setup(Level.Iteration)
  public void open() {
    ledger = new Ledger();
  }

  @Benchmark
  public void book() throws InterruptedException {
    ledger.book();
  }
}
