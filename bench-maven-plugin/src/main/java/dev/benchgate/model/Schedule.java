package dev.benchgate.model;

/** Who decides how long a benchmark runs. */
public enum Schedule {
  ADAPTIVE,
  ANNOTATED;

  /** Whether a fork runs the declared iterations. Warming a single shot up would spoil it. */
  public boolean keepsIterations(Benchmark benchmark) {
    return this == ANNOTATED || benchmark.id().mode() == Mode.SINGLE_SHOT;
  }

  /** The forks of each side to start with, where adaptive measuring would take {@code usual}. */
  public int forks(Benchmark benchmark, int usual) {
    // JMH reads 0 forks as "in this JVM", but a side always gets a JVM of its own.
    int declared = Math.max(1, benchmark.counts().forks());
    if (this == ANNOTATED) {
      return declared;
    }
    return keepsIterations(benchmark) ? Math.max(usual, declared) : usual;
  }
}
