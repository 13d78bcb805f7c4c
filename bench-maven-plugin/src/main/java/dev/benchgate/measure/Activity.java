package dev.benchgate.measure;

import java.io.DataInputStream;
import java.io.IOException;

/**
 * What the user's threads did in one fork, during a turn or while it waited for one.
 *
 * @param busiestNanos the CPU time of the one thread that had the most
 */
record Activity(long wallNanos, long cpuNanos, long busiestNanos, long threadsStarted) {
  static final Activity NONE = new Activity(0, 0, 0, 0);

  private static final double MOST_HELP = 0.02;
  private static final double LEAST_SHARE_OF_A_CORE = 0.25;
  private static final double LEAST_SHARE_IN_BACKGROUND = 0.05;
  private static final long LEAST_NANOS_IN_BACKGROUND = 30_000_000;

  static Activity read(DataInputStream in) throws IOException {
    return new Activity(in.readLong(), in.readLong(), in.readLong(), in.readLong());
  }

  Activity plus(Activity later) {
    return new Activity(
        wallNanos + later.wallNanos,
        cpuNanos + later.cpuNanos,
        busiestNanos + later.busiestNanos,
        threadsStarted + later.threadsStarted);
  }

  /** Whether one thread did all the work itself, and waited for no other process. */
  boolean isSolo() {
    return threadsStarted == 0
        && (double) (cpuNanos - busiestNanos) <= MOST_HELP * (double) busiestNanos
        && (double) busiestNanos >= LEAST_SHARE_OF_A_CORE * (double) wallNanos;
  }

  /** For time spent waiting: whether threads did more than come to rest. */
  boolean isAtWork() {
    return cpuNanos >= LEAST_NANOS_IN_BACKGROUND
        && (double) cpuNanos >= LEAST_SHARE_IN_BACKGROUND * (double) wallNanos;
  }
}
