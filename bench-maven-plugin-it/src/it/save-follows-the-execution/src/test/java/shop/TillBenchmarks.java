package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @Benchmark
  public void scan() throws InterruptedException {
    Till.scan(10);
  }
}
