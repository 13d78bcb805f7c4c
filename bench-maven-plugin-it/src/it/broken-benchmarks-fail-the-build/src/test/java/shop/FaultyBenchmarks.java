package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class FaultyBenchmarks {
  private static final List<long[]> LEAKED = new ArrayList<>();

  @State(Scope.Benchmark)
  public static class BadStart {
    @Setup
    public void open() {
      Faults.raise("set-up");
    }
  }

  @State(Scope.Benchmark)
  public static class BadEnd {
    @TearDown
    public void close() {
      Faults.raise("teardown");
    }
  }

  @Benchmark
  @Fork(3)
  public void healthy() throws InterruptedException {
    Thread.sleep(10);
  }

  @Benchmark
  public void operation() {
    Faults.raise("operation");
  }

  @Benchmark
  public void setUp(BadStart state) {}

  @Benchmark
  public void tearDown(BadEnd state) {}

  @Benchmark
  public void hang() throws InterruptedException {
    if (Faults.areOn()) {
      Thread.sleep(Long.MAX_VALUE);
    }
  }

  @Benchmark
  public void exit() {
    if (Faults.areOn()) {
      System.exit(0);
    }
  }

  @Benchmark
  @Fork(value = 1, jvmArgs = "-Xmx32m")
  public void leak() {
    while (Faults.areOn()) {
      LEAKED.add(new long[1000]);
    }
  }

  @Benchmark
  @Fork(value = 1, jvmArgs = "-XX:-CreateCoredumpOnCrash")
  public void crash() throws ReflectiveOperationException {
    if (Faults.areOn()) {
      Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
      field.setAccessible(true);
      ((sun.misc.Unsafe) field.get(null)).putAddress(0, 0);
    }
  }
}
