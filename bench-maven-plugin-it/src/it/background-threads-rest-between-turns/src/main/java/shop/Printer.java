package shop;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Prints receipts ahead of demand, on a thread of its own. */
public class Printer {
  private static final long NANOS_EACH = 100_000;
  private final BlockingQueue<String> receipts = new ArrayBlockingQueue<>(100_000);

  public Printer() {
    Thread thread = new Thread(this::print);
    thread.setDaemon(true);
    thread.start();
  }

  public String take() throws InterruptedException {
    return receipts.take();
  }

  private void print() {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    while (true) {
      long done = clock.getCurrentThreadCpuTime() + NANOS_EACH;
      while (clock.getCurrentThreadCpuTime() < done) {
        Thread.onSpinWait();
      }
      receipts.offer("Thank you");
    }
  }
}
