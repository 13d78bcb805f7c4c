package dev.benchgate.model;

import java.util.List;
import java.util.Map;

/**
 * One JMH iteration in one fork.
 *
 * @param askedNanos how long it was meant to last
 * @param wallNanos how long it took, with its fixtures
 * @param work what was timed, for each member of the benchmark
 * @param operations all operations, with the untimed ones that keep threads in step
 * @param samples in sample mode, how often each duration in nanoseconds was seen
 */
public record Turn(
    long askedNanos,
    long wallNanos,
    List<Work> work,
    double operations,
    long allocatedBytes,
    JvmState jvm,
    Map<Long, Long> samples) {

  /** Time and operations, each summed over threads. */
  public record Work(double nanos, double operations) {}

  /**
   * The JVM's totals since its start, and the size of its heap, as the turn ended.
   *
   * @param residentBytes the memory that it has touched, or 0 where the system does not tell
   */
  public record JvmState(
      long compilingMillis, long collections, long heapBytes, long residentBytes) {}
}
