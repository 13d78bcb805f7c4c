package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.*;

@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  public void latency() throws InterruptedException {
    Till.pay();
  }

  @Benchmark
  @BenchmarkMode(Mode.Throughput)
  public void rate() throws InterruptedException {
    Till.pay();
  }
}
