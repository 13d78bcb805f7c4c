package dev.benchgate.fork;

import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Version;

/** Fills in JMH's defaults wherever a benchmark's annotations are silent. */
final class Declarations {
  private Declarations() {}

  /**
   * Resolves one entry of the benchmark list.
   *
   * @param interruptAfter when JMH interrupts an iteration, unless {@code @Timeout} says so
   */
  static BenchmarkParams resolve(
      BenchmarkListEntry entry,
      WorkloadParams params,
      List<String> jvmArgs,
      TimeValue interruptAfter) {
    boolean singleShot = entry.getMode() == Mode.SingleShotTime;
    IterationParams warmup =
        new IterationParams(
            IterationType.WARMUP,
            entry
                .getWarmupIterations()
                .orElse(
                    singleShot
                        ? Defaults.WARMUP_ITERATIONS_SINGLESHOT
                        : Defaults.WARMUP_ITERATIONS),
            singleShot ? TimeValue.NONE : entry.getWarmupTime().orElse(Defaults.WARMUP_TIME),
            entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE));
    IterationParams measurement =
        new IterationParams(
            IterationType.MEASUREMENT,
            entry
                .getMeasurementIterations()
                .orElse(
                    singleShot
                        ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT
                        : Defaults.MEASUREMENT_ITERATIONS),
            singleShot
                ? TimeValue.NONE
                : entry.getMeasurementTime().orElse(Defaults.MEASUREMENT_TIME),
            entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE));
    return new BenchmarkParams(
        entry.getUsername(),
        entry.generatedTarget(),
        !singleShot && Defaults.SYNC_ITERATIONS,
        threads(entry),
        entry.getThreadGroups(),
        entry.getThreadGroupLabels().orElse(Collections.emptyList()),
        entry.getForks().orElse(Defaults.MEASUREMENT_FORKS),
        entry.getWarmupForks().orElse(Defaults.WARMUP_FORKS),
        warmup,
        measurement,
        entry.getMode(),
        params,
        entry.getTimeUnit().orElse(Defaults.OUTPUT_TIMEUNIT),
        entry.getOperationsPerInvocation().orElse(Defaults.OPS_PER_INVOCATION),
        Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
        jvmArgs,
        System.getProperty("java.version"),
        System.getProperty("java.vm.name"),
        System.getProperty("java.vm.version"),
        Version.getPlainVersion(),
        entry.getTimeout().orElse(interruptAfter));
  }

  /** Threads come in whole groups. */
  private static int threads(BenchmarkListEntry entry) {
    int declared = entry.getThreads().orElse(Defaults.THREADS);
    int wanted = declared == Threads.MAX ? Runtime.getRuntime().availableProcessors() : declared;
    int group = Arrays.stream(entry.getThreadGroups()).sum();
    return (wanted + group - 1) / group * group;
  }
}
