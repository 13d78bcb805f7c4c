package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
@State(Scope.Benchmark)
public class TillBenchmarks {
  private FileChannel drawer;

  @Setup
  public void lock() throws IOException {
    drawer =
        FileChannel.open(
            Path.of("target/drawer.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    drawer.lock();
  }

  @TearDown
  public void unlock() throws IOException {
    drawer.close();
  }

  @Benchmark
  public void pay() throws InterruptedException {
    Thread.sleep(3);
  }
}
