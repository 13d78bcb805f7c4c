package dev.benchgate.fork;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Group;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Looks through a benchmark class and the states that its methods take. */
final class Fixtures {
  private Fixtures() {}

  static boolean runAtEachIteration(Class<?> benchmarks, String benchmark) {
    Set<Class<?>> seen = new HashSet<>();
    Deque<Class<?>> pending = new ArrayDeque<>();
    pending.add(benchmarks);
    while (!pending.isEmpty()) {
      Class<?> type = pending.remove();
      if (!seen.add(type)) {
        continue;
      }
      if (type.getSuperclass() != null) {
        pending.add(type.getSuperclass());
      }
      for (Method method : type.getDeclaredMethods()) {
        Setup setup = method.getAnnotation(Setup.class);
        TearDown tearDown = method.getAnnotation(TearDown.class);
        if ((setup != null && setup.value() == Level.Iteration)
            || (tearDown != null && tearDown.value() == Level.Iteration)) {
          return true;
        }
        if (setup != null || tearDown != null || belongsTo(benchmark, method)) {
          Collections.addAll(pending, method.getParameterTypes());
        }
      }
    }
    return false;
  }

  private static boolean belongsTo(String benchmark, Method method) {
    Group group = method.getAnnotation(Group.class);
    return method.isAnnotationPresent(Benchmark.class)
        && benchmark.endsWith("." + (group == null ? method.getName() : group.value()));
  }
}
