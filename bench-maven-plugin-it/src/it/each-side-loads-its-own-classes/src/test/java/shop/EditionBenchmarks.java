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
public class EditionBenchmarks {
  @Setup
  public void note() throws IOException {
    try (var resource = getClass().getResourceAsStream("/edition.txt")) {
      String line = Edition.name() + " " + new String(resource.readAllBytes()).strip() + "\n";
      Files.writeString(
          Path.of("target/seen"), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  @Benchmark
  public String name() {
    return Edition.name();
  }
}
