package dev.benchgate.fork;

import java.util.function.LongSupplier;

/** Fills the young generation with garbage, so that the benchmark finds its pages touched. */
final class Litter {
  /** Far below the size that a collector would put anywhere but in the young generation. */
  private static final int PIECE_BYTES = 32 << 10;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT compiler from dropping the allocation.
  private static volatile byte[] latest = new byte[0];

  private Litter() {}

  /** It stops at the next collection, so it brings one forward but adds none. */
  static void untilCollected(LongSupplier collections, long mostNanos) {
    long before = collections.getAsLong();
    long start = System.nanoTime();
    while (collections.getAsLong() == before && System.nanoTime() - start < mostNanos) {
      latest = new byte[PIECE_BYTES];
    }
  }
}
