package dev.benchgate.measure;

import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;

/**
 * What a fork is told to do in one turn.
 *
 * @param last whether trial teardown follows, and the fork ends
 */
record Order(boolean warmup, Duration length, int batchSize, boolean last) {
  /** JMH tears a trial down only after an iteration, so this is the shortest one. */
  static final Order TEAR_DOWN = new Order(false, Duration.ZERO, 1, true);

  void writeTo(DataOutputStream out) throws IOException {
    out.writeBoolean(warmup);
    out.writeLong(length.toNanos());
    out.writeInt(batchSize);
    out.writeBoolean(last);
    out.flush();
  }
}
