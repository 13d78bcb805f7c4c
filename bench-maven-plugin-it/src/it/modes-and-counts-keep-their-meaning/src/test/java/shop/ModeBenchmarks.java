package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
@OutputTimeUnit(MILLISECONDS)
public class ModeBenchmarks {
  @State(Scope.Benchmark)
  public static class Diary {
    @Setup(Level.Iteration)
    public void note() throws IOException {
      Files.writeString(
          Path.of("target/iterations"),
          ProcessHandle.current().pid() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  @Benchmark
  @BenchmarkMode(Mode.All)
  public void pause() throws InterruptedException {
    Thread.sleep(10);
  }

  @Benchmark
  @OperationsPerInvocation(1000)
  public void batch() throws InterruptedException {
    Thread.sleep(10);
  }

  @Benchmark
  @Fork(value = 3, warmups = 1)
  @Warmup(iterations = 2, time = 10, timeUnit = MILLISECONDS)
  @Measurement(iterations = 4, time = 30, timeUnit = MILLISECONDS)
  public void counted(Diary diary) throws InterruptedException {
    Thread.sleep(1);
  }

  @Benchmark
  @Measurement(iterations = 3, time = 200, timeUnit = MILLISECONDS)
  public byte[] allocate() {
    return new byte[10_000];
  }
}
