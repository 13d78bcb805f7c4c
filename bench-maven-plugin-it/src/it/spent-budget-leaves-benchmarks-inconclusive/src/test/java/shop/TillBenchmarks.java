package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @Benchmark
  public void pay() throws InterruptedException {
    Thread.sleep(3);
  }
}
