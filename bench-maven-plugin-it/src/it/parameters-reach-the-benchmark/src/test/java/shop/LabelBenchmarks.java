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
@State(Scope.Benchmark)
public class LabelBenchmarks {
  public enum Cover {
    HARD,
    SOFT
  }

  @Param public Cover cover;

  @Param({"a|b", "tick`tock", "café crème"})
  public String title;

  @Setup
  public void note() throws IOException {
    Files.writeString(
        Path.of("target/seen"),
        label() + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  @Benchmark
  public String label() {
    return cover + " " + title;
  }
}
