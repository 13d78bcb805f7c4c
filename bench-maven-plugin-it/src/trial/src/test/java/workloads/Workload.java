package workloads;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** One call of some work, under the counts that stock JMH is run with. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class Workload {
  final Random random = new Random(1);

  abstract Object call() throws Exception;

  @Benchmark
  public void run(Repeats repeats, Blackhole sink) throws Exception {
    for (int left = repeats.next(); left > 0; left--) {
      sink.consume(call());
    }
  }

  /** Words from a small vocabulary. */
  String words(int count) {
    return random
        .ints(count, 0, 2000)
        .mapToObj(word -> Integer.toString(word * 7919, 36))
        .collect(Collectors.joining(" "));
  }

  static long mix(long seed, int rounds) {
    long value = seed;
    for (int i = 0; i < rounds; i++) {
      value = (value ^ value >>> 29) * 0x9E3779B97F4A7C15L + i;
    }
    return value;
  }
}
