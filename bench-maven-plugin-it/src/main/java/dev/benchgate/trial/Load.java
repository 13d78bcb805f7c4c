package dev.benchgate.trial;

import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Makes the machine a busy runner: every 1 to 15 s, from none to all of its cores get other work.
 */
final class Load implements AutoCloseable {
  private static final int SWEPT_BYTES = 32 << 20;
  private static final int SUMS = 2_000_000;

  private final ExecutorService workers = Executors.newCachedThreadPool();

  /** The seed fixes the schedule. */
  Load(int cores, long seed) {
    for (int rank = 0; rank < cores; rank++) {
      int own = rank;
      workers.execute(() -> work(own, cores, new Random(seed)));
    }
  }

  private static void work(int rank, int cores, Random schedule) {
    byte[] source = new byte[SWEPT_BYTES];
    byte[] target = new byte[SWEPT_BYTES];
    long changeAt = System.nanoTime();
    try {
      while (!Thread.interrupted()) {
        boolean busy = rank < schedule.nextInt(cores + 1);
        changeAt += (long) (schedule.nextDouble(1, 15) * 1e9);
        while (busy
            && System.nanoTime() - changeAt < 0
            && !Thread.currentThread().isInterrupted()) {
          System.arraycopy(source, 0, target, 0, SWEPT_BYTES);
          for (int i = 0; i < SUMS; i++) {
            source[0] = (byte) (source[0] * 31 + target[i]);
          }
        }
        TimeUnit.NANOSECONDS.sleep(changeAt - System.nanoTime());
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
