package dev.benchgate.measure;

import dev.benchgate.model.BenchException;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Mode;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * JMH's generated code for one class path.
 *
 * @param flags what JMH passes to a fork, apart from the file of {@link #hints}
 */
public record Harness(Path folder, List<String> flags, List<Benchmark> benchmarks) {
  Path classes() {
    return folder.resolve("classes");
  }

  Path hints() {
    return folder.resolve("hints");
  }

  /** Reads the catalogue that the generator left in a folder. */
  static Harness read(Path folder) throws IOException {
    byte[] catalogue = Files.readAllBytes(folder.resolve("catalogue"));
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(catalogue));
    List<String> flags = Wire.readTexts(in);
    List<Benchmark> benchmarks =
        Wire.readList(in, Harness::readCases).stream()
            .flatMap(List::stream)
            .sorted(Comparator.comparing(benchmark -> benchmark.id().name()))
            .toList();
    return new Harness(folder, flags, benchmarks);
  }

  /** One method in one mode, with each combination of its parameters. */
  private static List<Benchmark> readCases(DataInputStream in) throws IOException {
    String name = Wire.readText(in);
    Mode mode = Mode.ofLabel(Wire.readText(in));
    String className = Wire.readText(in);
    boolean fixtures = in.readBoolean();
    String listEntry = Wire.readText(in);
    TimeUnit unit = TimeUnit.valueOf(Wire.readText(in));
    int operations = in.readInt();
    List<Benchmark.Member> members =
        Wire.readList(in, from -> new Benchmark.Member(Wire.readText(from), from.readInt()));
    int threads = members.stream().mapToInt(Benchmark.Member::threads).sum();
    Benchmark.Counts counts =
        new Benchmark.Counts(in.readInt(), in.readInt(), readIterations(in), readIterations(in));
    String jvm = Wire.readText(in);
    Benchmark.ForkOptions fork =
        new Benchmark.ForkOptions(
            jvm.isEmpty() ? null : jvm, Wire.readTexts(in), Wire.readTexts(in));
    return readCombinations(in, name).stream()
        .map(params -> new BenchmarkId(name, params, mode, threads))
        .map(id ->
            new Benchmark(
                id, className, listEntry, unit, operations, members, fixtures, counts, fork))
        .toList();
  }

  private static Benchmark.Iterations readIterations(DataInputStream in) throws IOException {
    return new Benchmark.Iterations(in.readInt(), Duration.ofNanos(in.readLong()), in.readInt());
  }

  private static List<Map<String, String>> readCombinations(DataInputStream in, String benchmark)
      throws IOException {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (int left = in.readInt(); left > 0; left--) {
      String key = Wire.readText(in);
      Set<String> values = new LinkedHashSet<>(Wire.readTexts(in));
      if (values.isEmpty()) {
        throw new BenchException(
            "@Param %s of %s has no values: list them in the annotation."
                .formatted(key, benchmark));
      }
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> combination : combinations) {
        for (String value : values) {
          Map<String, String> params = new HashMap<>(combination);
          params.put(key, value);
          longer.add(params);
        }
      }
      combinations = longer;
    }
    return combinations;
  }
}
