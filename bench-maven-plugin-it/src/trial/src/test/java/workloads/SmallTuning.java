package workloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.openjdk.jmh.annotations.Threads;

/** The small workloads that the engine may be tuned on. */
public class SmallTuning {
  public static class Arithmetic extends Workload {
    private long seed = 1;

    @Override
    Object call() {
      seed = mix(seed, 500);
      return seed;
    }
  }

  public static class Allocation extends Workload {
    @Override
    Object call() {
      List<long[]> rows = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        rows.add(new long[i % 32]);
      }
      return rows;
    }
  }

  public static class Counting extends Workload {
    private final String[] text = words(1000).split(" ");

    @Override
    Object call() {
      Map<String, Integer> counts = new HashMap<>();
      for (String word : text) {
        counts.merge(word, 1, Integer::sum);
      }
      return counts;
    }
  }

  @Threads(2)
  public static class SharedMap extends Workload {
    private final Map<Integer, Long> table = new ConcurrentHashMap<>();

    @Override
    Object call() {
      int key = ThreadLocalRandom.current().nextInt(1024);
      return table.merge(key, mix(key, 200), Long::sum);
    }
  }

  /** One call in 30,000 takes as long as 5,000 others. */
  public static class RareStall extends Workload {
    private long calls;

    @Override
    Object call() {
      return mix(calls, ++calls % 30_000 == 0 ? 50_000_000 : 10_000);
    }
  }
}
