package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @State(Scope.Benchmark)
  public static class Drawer {
    @Setup
    public void open() throws IOException {
      Till.open();
    }
  }

  @Benchmark
  public void pay(Drawer drawer) throws InterruptedException {
    Till.pay();
  }

  @Benchmark
  public void tax() throws InterruptedException {
    if (Till.vatPercent() != 19) {
      throw new IllegalStateException("The rate is wrong.");
    }
    Thread.sleep(3);
  }
}
