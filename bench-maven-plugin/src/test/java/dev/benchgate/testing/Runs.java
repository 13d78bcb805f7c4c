package dev.benchgate.testing;

import dev.benchgate.model.Run;
import dev.benchgate.model.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Turns and runs with known costs. */
public final class Runs {
  public static final long TURN_NANOS = 20_000_000;
  public static final Turn.JvmState QUIET = jvm(0, 0, 1 << 28);
  public static final Run.Origin ORIGIN =
      new Run.Origin(
          "jdk/bin/java",
          List.of("-Xmx1g"),
          "17.0.9",
          "Server VM",
          "17.0.9+9",
          "1.37",
          "test-classes");

  private Runs() {}

  /** On a system that does not tell how much memory was touched. */
  public static Turn.JvmState jvm(long compilingMillis, long collections, long heapBytes) {
    return new Turn.JvmState(compilingMillis, collections, heapBytes, 0);
  }

  /** A turn of the usual length that allocates nothing, with a cost for each member. */
  public static Turn turn(double... nanosPerOperation) {
    return turn(TURN_NANOS, 0, QUIET, nanosPerOperation);
  }

  /** As in a fork, a turn lasts for at least one operation. */
  public static Turn turn(
      long asked, double bytesPerOperation, Turn.JvmState jvm, double... nanosPerOperation) {
    double nanos = Math.max((double) asked, Arrays.stream(nanosPerOperation).max().orElseThrow());
    List<Turn.Work> work =
        Arrays.stream(nanosPerOperation)
            .mapToObj(each -> new Turn.Work(nanos, nanos / each))
            .toList();
    double operations = work.stream().mapToDouble(Turn.Work::operations).sum();
    return new Turn(
        asked,
        (long) nanos,
        work,
        operations,
        Math.round(bytesPerOperation * operations),
        jvm,
        Map.of());
  }

  public static Turn turnOf(Turn.Work... work) {
    double operations = Arrays.stream(work).mapToDouble(Turn.Work::operations).sum();
    return new Turn(TURN_NANOS, TURN_NANOS, List.of(work), operations, 0, QUIET, Map.of());
  }

  /** A turn in sample mode, from how often each duration was seen. */
  public static Turn sampled(Map<Long, Long> samples) {
    double nanos =
        samples.entrySet().stream().mapToLong(each -> each.getKey() * each.getValue()).sum();
    double count = samples.values().stream().mapToDouble(Long::doubleValue).sum();
    return new Turn(
        TURN_NANOS, TURN_NANOS, List.of(new Turn.Work(nanos, count)), count, 0, QUIET, samples);
  }

  /** A steady run in which every turn is measured. */
  public static Run of(List<Turn> turns) {
    return new Run(turns, 0, true, null, ORIGIN);
  }

  /** A run with one turn at each cost. */
  public static Run costing(double... nanosPerOperation) {
    return of(Arrays.stream(nanosPerOperation).mapToObj(Runs::turn).toList());
  }

  public static Run allocating(double bytesPerOperation) {
    return of(List.of(turn(TURN_NANOS, bytesPerOperation, QUIET, 100)));
  }
}
