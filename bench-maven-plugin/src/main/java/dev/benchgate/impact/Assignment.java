package dev.benchgate.impact;

import dev.benchgate.model.Benchmark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run has to do about one benchmark.
 *
 * @param cause the change that reaches the benchmark, where one was looked for
 * @param opponents what the candidate is compared with; of two, the worse verdict counts
 * @param notes what a reader of the verdict should know
 */
public record Assignment(
    Benchmark benchmark,
    Reason reason,
    @Nullable String cause,
    List<Opponent> opponents,
    List<String> notes) {

  /** The two forms that the baseline can take. */
  public enum Opponent {
    OWN_BENCHMARK,
    BORROWED_BENCHMARK
  }

  public enum Reason {
    NO_BASELINE("measure: there is no baseline"),
    ALL_SELECTED("compare: bench.select is all"),
    REACHED("compare"),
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

    public boolean needsFork() {
      return this != IDENTICAL && this != REMOVED;
    }
  }

  public static Assignment alone(Benchmark benchmark, Reason reason, String... notes) {
    return new Assignment(benchmark, reason, null, List.of(), List.of(notes));
  }

  /** What would be done, and why. */
  public String explanation() {
    return reason.explanation + (reason == Reason.REACHED ? ": " + cause : "");
  }
}
