package dev.benchgate.workflow;

/** A module has no benchmark to run. That is an error only if no module of the build has one. */
public final class NothingToRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  public enum Why {
    NO_BENCHMARKS,
    FILTERED_OUT
  }

  private final Why why;

  public NothingToRun(Why why, String causeAndCure) {
    super(causeAndCure);
    this.why = why;
  }

  public Why why() {
    return why;
  }
}
