package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.*;

/** Each fork writes down its calls, with a kind of bracket for each level. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class FixtureBenchmarks {
  private final StringBuilder calls = new StringBuilder();
  private Path diary;

  @Setup(Level.Trial)
  public void openTrial() throws IOException {
    calls.append('<');
    diary = Files.createTempFile(Files.createDirectories(Path.of("target/diaries")), "fork", "");
  }

  @Setup(Level.Iteration)
  public void openIteration() {
    calls.append('[');
  }

  @Setup(Level.Invocation)
  public void openInvocation() {
    calls.append('(');
  }

  @Benchmark
  public void work() throws InterruptedException {
    calls.append("work");
    Thread.sleep(5);
  }

  @TearDown(Level.Invocation)
  public void closeInvocation() {
    calls.append(')');
  }

  @TearDown(Level.Iteration)
  public void closeIteration() {
    calls.append(']');
  }

  @TearDown(Level.Trial)
  public void closeTrial() throws IOException {
    Files.writeString(diary, calls.append('>'));
  }
}
