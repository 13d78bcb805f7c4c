package dev.benchgate.testing;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Mode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** Benchmarks as a fork would list them. Each asks for 3 forks of 2 + 3 one-second iterations. */
public final class Benchmarks {
  public static final Benchmark LOOP = loop().build();

  private final String name;
  private final Map<String, String> params = new TreeMap<>();
  private Mode mode = Mode.AVERAGE_TIME;
  private TimeUnit unit = TimeUnit.NANOSECONDS;
  private List<Benchmark.Member> members = List.of(new Benchmark.Member("", 1));
  private int operationsPerInvocation = 1;
  private int forks = 3;
  private List<String> jvmArgs = List.of();

  private Benchmarks(String name) {
    this.name = name;
  }

  public static Benchmarks called(String name) {
    return new Benchmarks(name);
  }

  public static Benchmarks loop() {
    return called("shop.Pricing.loop");
  }

  public Benchmarks param(String key, String value) {
    params.put(key, value);
    return this;
  }

  public Benchmarks mode(Mode value) {
    mode = value;
    return this;
  }

  public Benchmarks unit(TimeUnit value) {
    unit = value;
    return this;
  }

  public Benchmarks threads(int count) {
    members = List.of(new Benchmark.Member("", count));
    return this;
  }

  /** A group of the methods {@code read} and {@code write}. */
  public Benchmarks group(int readers, int writers) {
    members =
        List.of(new Benchmark.Member("read", readers), new Benchmark.Member("write", writers));
    return this;
  }

  public Benchmarks operationsPerInvocation(int count) {
    operationsPerInvocation = count;
    return this;
  }

  public Benchmarks forks(int count) {
    forks = count;
    return this;
  }

  public Benchmarks jvmArgs(String... arguments) {
    jvmArgs = List.of(arguments);
    return this;
  }

  public Benchmark build() {
    int threads = members.stream().mapToInt(Benchmark.Member::threads).sum();
    Duration second = Duration.ofSeconds(1);
    return new Benchmark(
        new BenchmarkId(name, params, mode, threads),
        name.substring(0, name.lastIndexOf('.')),
        "",
        unit,
        operationsPerInvocation,
        members,
        false,
        new Benchmark.Counts(
            forks,
            0,
            new Benchmark.Iterations(2, second, 1),
            new Benchmark.Iterations(3, second, 1)),
        new Benchmark.ForkOptions(null, List.of(), jvmArgs));
  }
}
