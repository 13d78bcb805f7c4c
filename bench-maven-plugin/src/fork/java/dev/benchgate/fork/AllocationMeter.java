package dev.benchgate.fork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Counts the bytes that all threads but the driver's own allocate. */
final class AllocationMeter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final Map<Long, Long> lastSeen = new HashMap<>();
  private final long[] own;

  /** Only this method, which older JVMs lack, also counts the threads that have ended. */
  private final Optional<Method> everyThread =
      Arrays.stream(ThreadMXBean.class.getMethods())
          .filter(method -> method.getName().equals("getTotalThreadAllocatedBytes"))
          // The backport to Java 8 miscounts.
          .filter(method -> !System.getProperty("java.version").startsWith("1."))
          .findFirst();

  AllocationMeter(long[] own) {
    this.own = own;
  }

  long bytes() throws ReflectiveOperationException {
    // Reading allocates, so the driver's share is read in the same order every time.
    long all = everyThread.isPresent() ? (Long) everyThread.get().invoke(threads) : bySeenThreads();
    for (long bytes : threads.getThreadAllocatedBytes(own)) {
      all -= bytes;
    }
    return all;
  }

  private long bySeenThreads() {
    long[] ids = threads.getAllThreadIds();
    long[] bytes = threads.getThreadAllocatedBytes(ids);
    for (int i = 0; i < ids.length; i++) {
      lastSeen.merge(ids[i], bytes[i], Math::max);
    }
    return lastSeen.values().stream().mapToLong(Long::longValue).sum();
  }
}
