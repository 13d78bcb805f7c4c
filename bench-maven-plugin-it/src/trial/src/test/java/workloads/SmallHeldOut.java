package workloads;

import java.util.Arrays;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Setup;

/** The small workloads that the engine is never tuned on. */
public class SmallHeldOut {
  public static class Strings extends Workload {
    private final Pattern digits = Pattern.compile("\\d+");
    private final String text = words(200);

    @Override
    Object call() {
      return digits.matcher(text).replaceAll("#").toUpperCase(Locale.ROOT);
    }
  }

  public static class Sorting extends Workload {
    private final int[] values = random.ints(20_000).toArray();

    @Override
    Object call() {
      int[] copy = values.clone();
      Arrays.sort(copy);
      return copy;
    }
  }

  public static class Lookup extends Workload {
    private final NavigableMap<Integer, Integer> tree = new TreeMap<>();
    private final int[] keys = random.ints(5_000).toArray();

    @Setup
    public void fill() {
      random.ints(10_000).forEach(key -> tree.put(key, key));
    }

    @Override
    Object call() {
      int found = 0;
      for (int key : keys) {
        found += tree.floorKey(key) == null ? 0 : 1;
      }
      return found;
    }
  }

  public static class ParallelSum extends Workload {
    @Override
    Object call() {
      return IntStream.range(0, 2_000).parallel().mapToLong(seed -> mix(seed, 100)).sum();
    }
  }

  /** About 50 ms. */
  public static class SlowOperation extends Workload {
    private long seed = 1;

    @Override
    Object call() {
      seed = mix(seed, 30_000_000);
      return seed;
    }
  }
}
