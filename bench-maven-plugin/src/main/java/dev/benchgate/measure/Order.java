package dev.benchgate.measure;

import dev.benchgate.model.Benchmark;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;

/**
 * What a fork is told to do in one turn.
 *
 * @param last whether trial teardown follows, and the fork ends
 */
record Order(boolean warmup, Duration length, int batchSize, boolean last) {
  private static final int TURN = 0;
  private static final int LITTER = 1;

  /** JMH tears a trial down only after an iteration, so this is the shortest one. */
  static final Order TEAR_DOWN = new Order(false, Duration.ZERO, 1, true);

  /** A first turn, for the fixtures and a few operations. */
  static Order tryOut(Benchmark benchmark) {
    return new Order(true, AdaptivePace.TURN, benchmark.counts().warmup().batchSize(), false);
  }

  /** Writes the only order that is no turn: to fill the young generation with garbage. */
  static void writeLitter(DataOutputStream out, Duration longest) throws IOException {
    out.writeByte(LITTER);
    out.writeLong(longest.toNanos());
    out.flush();
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeByte(TURN);
    out.writeBoolean(warmup);
    out.writeLong(length.toNanos());
    out.writeInt(batchSize);
    out.writeBoolean(last);
    out.flush();
  }
}
