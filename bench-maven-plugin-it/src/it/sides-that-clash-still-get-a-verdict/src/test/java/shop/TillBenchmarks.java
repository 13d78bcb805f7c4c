package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.*;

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
    if (drawer.tryLock() == null) {
      throw new IOException("Another process has the drawer.");
    }
  }

  @TearDown
  public void unlock() throws IOException {
    drawer.close();
  }

  @Benchmark
  public void pay() throws InterruptedException {
    Till.pay();
  }
}
