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
public class JvmBenchmarks {
  @State(Scope.Benchmark)
  public static class Options {
    @Setup
    public void note() throws IOException {
      Files.writeString(
          Path.of("target/options"),
          String.join(
              ", ",
              System.getProperty("first"),
              System.getProperty("second"),
              System.getProperty("third")));
    }
  }

  static class Nested {
    @CompilerControl(CompilerControl.Mode.EXCLUDE)
    static long inner() {
      return System.nanoTime();
    }
  }

  static long plain() {
    return System.nanoTime();
  }

  @CompilerControl(CompilerControl.Mode.EXCLUDE)
  static long outer() {
    return System.nanoTime();
  }

  @Benchmark
  @Fork(
      value = 1,
      jvmArgsPrepend = {"-Dfirst=prepended", "-Dsecond=overridden"},
      jvmArgsAppend = "-Dthird=appended")
  public void options(Options options) {}

  @Benchmark
  @Fork(
      value = 1,
      jvmArgs = {"-Xbatch", "-XX:+PrintCompilation"})
  public long hints() {
    long sum = 0;
    for (int i = 0; i < 10_000; i++) {
      sum += plain() + outer() + Nested.inner();
    }
    return sum;
  }
}
