package dev.benchgate.model;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark with one value for each parameter, as its annotations declare it.
 *
 * @param listEntry JMH's own description, which only a fork reads
 * @param members the methods of a {@code @Group}, or else one member without a name
 * @param hasIterationFixtures whether one of its states has one at {@code Level.Iteration}
 */
public record Benchmark(
    BenchmarkId id,
    String className,
    String listEntry,
    TimeUnit unit,
    int operationsPerInvocation,
    List<Member> members,
    boolean hasIterationFixtures,
    Counts counts,
    ForkOptions fork) {

  public record Member(String name, int threads) {}

  public record Iterations(int count, Duration time, int batchSize) {}

  /** What {@code @Fork}, {@code @Warmup} and {@code @Measurement} ask for. */
  public record Counts(int forks, int warmupForks, Iterations warmup, Iterations measurement) {}

  /** What {@code @Fork} says about the JVM. The configured arguments go between the two lists. */
  public record ForkOptions(@Nullable String jvm, List<String> leading, List<String> trailing) {}
}
