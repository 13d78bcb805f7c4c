package bookstore;

import java.math.BigDecimal;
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
 * Prices a cart with a stream and with a loop.
 *
 * <p>Teaches: measure at the sizes that your users have. A stream costs something to start, which
 * weighs on one book and fades in a school's order, so a single size would mislead.
 *
 * <p>The input is read from a field, so the JIT cannot fold it into a constant. The total is
 * returned, so the JIT cannot drop the work as unused.
 *
 * <p>The heap is fixed, so every machine collects as often, and no fork has to wait for it to grow.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class PricingBenchmarks {

  /** Named, so that a report says whose order became slower. */
  public enum CartKind {
    ONE_BOOK(Customer.INDIVIDUAL, 1, 1),
    TWELVE_BOOKS(Customer.INDIVIDUAL, 12, 1),
    SCHOOL(Customer.INSTITUTION, 40, 25);

    private final Customer customer;
    private final int titles;
    private final int copies;

    CartKind(Customer customer, int titles, int copies) {
      this.customer = customer;
      this.titles = titles;
      this.copies = copies;
    }
  }

  @Param public CartKind cart;

  private Cart input;

  @Setup(Level.Trial)
  public void generateAndVerify() {
    Workload<Cart, BigDecimal> workload =
        new CartGenerator().cart(cart.customer, cart.titles, cart.copies);
    input = workload.input();
    workload.verify(stream());
    workload.verify(loop());
  }

  @Benchmark
  public BigDecimal stream() {
    return Pricing.totalWithStream(input);
  }

  @Benchmark
  public BigDecimal loop() {
    return Pricing.totalWithLoop(input);
  }
}
