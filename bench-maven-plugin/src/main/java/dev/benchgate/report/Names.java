package dev.benchgate.report;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Mode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names for benchmarks that are as short as they can be while they still differ. */
public final class Names {
  private final Map<String, Set<String>> fullNames = new HashMap<>();
  private final Map<String, Set<Mode>> modes = new HashMap<>();

  public Names(List<Benchmark> benchmarks) {
    for (Benchmark benchmark : benchmarks) {
      String name = benchmark.id().name();
      fullNames.computeIfAbsent(withoutPackage(benchmark), key -> new HashSet<>()).add(name);
      modes.computeIfAbsent(name, key -> new HashSet<>()).add(benchmark.id().mode());
    }
  }

  public String of(Benchmark benchmark) {
    String brief = withoutPackage(benchmark);
    boolean unique = fullNames.getOrDefault(brief, Set.of()).size() == 1;
    return unique ? full(benchmark).substring(packageLength(benchmark)) : full(benchmark);
  }

  String full(Benchmark benchmark) {
    BenchmarkId id = benchmark.id();
    return Format.plain(id.title())
        + (modes.getOrDefault(id.name(), Set.of()).size() > 1 ? " " + id.mode().label() : "")
        + (id.threads() > 1 ? " (" + id.threads() + " threads)" : "");
  }

  private static String withoutPackage(Benchmark benchmark) {
    return benchmark.id().name().substring(packageLength(benchmark));
  }

  private static int packageLength(Benchmark benchmark) {
    return benchmark.className().lastIndexOf('.') + 1;
  }
}
