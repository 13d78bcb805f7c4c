package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
@State(Scope.Benchmark)
public class TillBenchmarks {
  @Setup
  public void open() throws InterruptedException {
    Till.open();
  }

  @Benchmark
  public void pay() throws InterruptedException {
    Thread.sleep(3);
  }
}
