package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(3)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @Benchmark
  public void pay() throws InterruptedException {
    Thread.sleep(10);
  }

  @Benchmark
  @Fork(1)
  @OperationsPerInvocation(10)
  public void batch() throws InterruptedException {
    Thread.sleep(1);
  }

  @Benchmark
  @Fork(1)
  public void mended() throws InterruptedException {
    throw new IllegalStateException("not written yet");
  }
}
