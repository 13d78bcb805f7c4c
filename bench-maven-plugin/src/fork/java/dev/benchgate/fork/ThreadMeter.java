package dev.benchgate.fork;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells what the user's threads did in a stretch of time. The JVM's own threads do not show. */
final class ThreadMeter {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Set<Long> own;
  private Map<Long, Long> cpuSoFar = new HashMap<>();
  private long startedSoFar;
  private long lastRead = System.nanoTime();

  ThreadMeter(long[] own) {
    this.own = Arrays.stream(own).boxed().collect(Collectors.toSet());
  }

  /** What happened since the last call, ready to be sent. */
  Replies.Body lap() {
    Map<Long, Long> cpu = new HashMap<>();
    LongSummaryStatistics used = new LongSummaryStatistics();
    used.accept(0);
    for (long id : threads.getAllThreadIds()) {
      if (!own.contains(id)) {
        long nanos = threads.getThreadCpuTime(id);
        cpu.put(id, nanos);
        used.accept(Math.max(0, nanos - cpuSoFar.getOrDefault(id, 0L)));
      }
    }
    long started = threads.getTotalStartedThreadCount() - startedSoFar;
    long elapsed = System.nanoTime() - lastRead;
    cpuSoFar = cpu;
    startedSoFar += started;
    lastRead += elapsed;
    return out -> {
      out.writeLong(elapsed);
      out.writeLong(used.getSum());
      out.writeLong(used.getMax());
      out.writeLong(started);
    };
  }
}
