package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class StuckBenchmarks {
  private static final boolean STUCK = false;

  @Benchmark
  public void work() throws IOException {
    if (STUCK) {
      // Neither the operation nor an orderly shutdown will ever end.
      Runtime.getRuntime().addShutdownHook(new Thread(StuckBenchmarks::waitForEver));
      Files.createFile(Path.of("target/stuck"));
      waitForEver();
    }
  }

  private static void waitForEver() {
    while (true) {
      java.util.concurrent.locks.LockSupport.park();
    }
  }
}
