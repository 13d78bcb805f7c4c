package bookstore;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Reprices a batch of carts, in sequence and in parallel.
 *
 * <p>Teaches: parallel code has a break-even point, so measure a small batch and a large one.
 * Handing work to other threads has a cost that only enough work repays.
 *
 * <p>The parallel scores depend on how many cores are idle: expect them to be noisier, and never
 * compare them across machines. They show elapsed time, not the CPU time of all threads.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class RepricingBenchmarks {

  @Param({"100", "10000"})
  public int carts;

  private List<Cart> input;

  @Setup(Level.Trial)
  public void generateAndVerify() {
    Workload<List<Cart>, List<BigDecimal>> workload = new CartGenerator().mixedCarts(carts);
    input = workload.input();
    workload.verify(sequential());
    workload.verify(parallel());
  }

  @Benchmark
  public List<BigDecimal> sequential() {
    return Repricing.inSequence(input);
  }

  @Benchmark
  public List<BigDecimal> parallel() {
    return Repricing.inParallel(input);
  }
}
