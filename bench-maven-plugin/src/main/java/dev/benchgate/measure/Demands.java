package dev.benchgate.measure;

import dev.benchgate.compare.PairSource.Look;

/**
 * What one look asks of a window. Times are each fork's running time, in nanoseconds.
 *
 * @param noiseBetweenForks what a fresh pair is expected to be off by, however long it runs
 * @param mostCompiling as a share of running time. The compiler also has the other side's turns.
 * @param mostDrift of the sides' ratio, from the window's first half to its second
 */
record Demands(
    double leastWarmup,
    double shortestWindow,
    double noiseBetweenForks,
    double mostCompiling,
    double mostDrift) {

  /** A full window holds a stall that comes twice a second. */
  static Demands of(Look look) {
    return switch (look) {
      case FULL -> new Demands(0, 0.6e9, 0.035, 0.10, Math.log(1.05));
      case BRIEF -> new Demands(0, 0.3e9, 0.035, 0.10, Math.log(1.05));
      case ROUGH -> new Demands(0, 0.3e9, 0.08, 0.25, Math.log(1.10));
      case LATE -> new Demands(5e9, 0.6e9, 0.035, 0.10, Math.log(1.05));
    };
  }
}
