package dev.benchgate.model;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The turns of one fork.
 *
 * @param firstMeasured the turns before this one are warm-up
 * @param steady false when warm-up was cut off at its cap
 * @param shortest a turn of no length, which shows what a turn allocates beside its operations
 */
public record Run(
    List<Turn> turns, int firstMeasured, boolean steady, @Nullable Turn shortest, Origin origin) {

  /** What the fork itself said: its versions, and where it found the benchmark's class. */
  public record Origin(
      String jvm,
      List<String> jvmArgs,
      String jdkVersion,
      String vmName,
      String vmVersion,
      String jmhVersion,
      String benchmarkClass) {}

  public List<Turn> measured() {
    return turns.subList(firstMeasured, turns.size());
  }

  /** Cuts turns into consecutive parts of nearly equal size, fewer if there are too few turns. */
  public static List<List<Turn>> split(List<Turn> turns, int parts) {
    int size = turns.size();
    int count = Math.min(parts, size);
    return IntStream.range(0, count)
        .mapToObj(part -> turns.subList(part * size / count, (part + 1) * size / count))
        .toList();
  }

  /** Bytes per operation, less what the harness and the iteration's fixtures add to each turn. */
  public Allocation allocation() {
    List<Turn> measured = measured();
    double bytes = measured.stream().mapToLong(Turn::allocatedBytes).average().orElseThrow();
    double operations = measured.stream().mapToDouble(Turn::operations).average().orElseThrow();
    if (shortest != null && shortest.operations() <= operations / 2) {
      bytes -= (double) shortest.allocatedBytes();
      operations -= shortest.operations();
    }
    return new Allocation(Math.max(0, bytes / operations));
  }
}
