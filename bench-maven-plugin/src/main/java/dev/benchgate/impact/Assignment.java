package dev.benchgate.impact;

import dev.benchgate.model.Benchmark;
import java.util.List;

/**
 * What a run has to do about one benchmark.
 *
 * @param opponents what the candidate is compared with; of two, the worse verdict counts
 * @param notes what a reader of the verdict should know
 */
public record Assignment(
    Benchmark benchmark, Reason reason, List<Opponent> opponents, List<String> notes) {

  /** The two forms that the baseline can take. */
  public enum Opponent {
    OWN_BENCHMARK,
    BORROWED_BENCHMARK
  }

  public enum Reason {
    NO_BASELINE("measure: there is no baseline"),
    ALL_SELECTED("compare: bench.select is all"),
    CLASS_PATH_CHANGED("compare: the class path changed"),
    BENCHMARK_CHANGED("compare: the benchmark itself changed"),
    NOT_IN_BASELINE("compare: new, so it tries the baseline's production code"),
    INCOMPARABLE("measure: the baseline cannot measure the same thing"),
    UNPROVEN("run once: identical, but not yet seen to work on this JVM"),
    IDENTICAL("skip: identical"),
    REMOVED("skip: removed");

    private final String explanation;

    Reason(String explanation) {
      this.explanation = explanation;
    }

    public String explanation() {
      return explanation;
    }

    public boolean needsFork() {
      return this != IDENTICAL && this != REMOVED;
    }
  }

  public static Assignment alone(Benchmark benchmark, Reason reason, String... notes) {
    return new Assignment(benchmark, reason, List.of(), List.of(notes));
  }
}
