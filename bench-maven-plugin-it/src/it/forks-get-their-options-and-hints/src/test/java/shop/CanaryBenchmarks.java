package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.infra.Blackhole;

/** Without a working blackhole, the compiler removes all of this work. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xbatch", "-XX:-TieredCompilation"})
@Warmup(iterations = 3, time = 200, timeUnit = MILLISECONDS)
@Measurement(iterations = 2, time = 50, timeUnit = MILLISECONDS)
@State(Scope.Thread)
public class CanaryBenchmarks {
  public double seed = 42;

  @Benchmark
  public void consumed(Blackhole blackhole) {
    blackhole.consume(roots());
  }

  @Benchmark
  public double returned() {
    return roots();
  }

  private double roots() {
    double value = seed;
    for (int i = 0; i < 1000; i++) {
      value = Math.sqrt(value + i);
    }
    return value;
  }
}
