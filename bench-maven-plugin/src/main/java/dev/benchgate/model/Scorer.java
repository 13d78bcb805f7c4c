package dev.benchgate.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds turns up to the score that JMH gives for one iteration of their whole length.
 *
 * @param member the one method of a group to score, or null for the whole benchmark
 */
public record Scorer(Mode mode, List<Benchmark.Member> members, @Nullable String member) {
  /** The clock's resolution can make a short shot take no time, which has no logarithm. */
  private static final double LEAST_NANOS = 1;

  public static Scorer whole(Benchmark benchmark) {
    return new Scorer(benchmark.id().mode(), benchmark.members(), null);
  }

  /** One scorer for each method of a group, and none for any other benchmark. */
  public static List<Scorer> members(Benchmark benchmark) {
    return benchmark.members().stream()
        .filter(member -> !member.name().isEmpty())
        .map(member -> new Scorer(benchmark.id().mode(), benchmark.members(), member.name()))
        .toList();
  }

  public Cost cost(List<Turn> turns) {
    double weighted = 0;
    double weights = 0;
    double rate = 0;
    for (int i = 0; i < members.size(); i++) {
      if (member != null && !member.equals(members.get(i).name())) {
        continue;
      }
      double nanos = 0;
      double operations = 0;
      for (Turn turn : turns) {
        nanos += turn.work().get(i).nanos();
        operations += turn.work().get(i).operations();
      }
      double each = Math.max(LEAST_NANOS, nanos) / operations;
      int threads = members.get(i).threads();
      double weight = mode == Mode.SAMPLE_TIME ? operations : threads;
      weighted += weight * each;
      weights += weight;
      rate += threads / each;
    }
    return new Cost(mode == Mode.THROUGHPUT ? 1 / rate : weighted / weights);
  }

  /** How long the benchmark ran in a turn: as long as asked, or longer for a slow operation. */
  public double runningNanos(Turn turn) {
    double timed = 0;
    for (int i = 0; i < members.size(); i++) {
      timed = Math.max(timed, turn.work().get(i).nanos() / members.get(i).threads());
    }
    return Math.max((double) turn.askedNanos(), timed);
  }
}
