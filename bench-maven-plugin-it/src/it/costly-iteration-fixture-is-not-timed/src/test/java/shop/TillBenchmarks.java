package shop;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Measurement(time = 1)
@State(Scope.Benchmark)
public class TillBenchmarks {
  @Setup(Level.Iteration)
  public void beginShift() throws InterruptedException {
    Till.countTheCash();
  }

  @Benchmark
  public void pay() throws InterruptedException {
    Thread.sleep(5);
  }
}
