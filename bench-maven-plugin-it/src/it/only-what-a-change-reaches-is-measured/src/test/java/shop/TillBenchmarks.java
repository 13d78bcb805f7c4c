package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    Till.pay();
  }

  @Benchmark
  public void refund() throws InterruptedException {
    Till.refund();
  }

  @Benchmark
  public void queue() throws IOException, InterruptedException {
    Thread.sleep(Long.parseLong(Files.readString(Path.of("pause.txt")).strip()));
  }
}
