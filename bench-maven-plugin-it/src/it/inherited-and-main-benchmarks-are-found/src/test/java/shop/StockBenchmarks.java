package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public abstract class StockBenchmarks {
  abstract List<String> titles();

  @Benchmark
  public int count() {
    return titles().size();
  }
}
