package bookstore;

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
 * Imports a price list of 1,000 rows, by catching exceptions and by checking first.
 *
 * <p>Teaches: measure bad input too. A {@code try} block is all but free until something throws, so
 * a clean list hides the cost of building stack traces. That cost grows with the depth of the
 * stack, so expect more of it inside a server than here.
 *
 * <p>The comparison is fair only because both versions accept and reject the same rows.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ImportBenchmarks {
  private static final int ROWS = 1_000;

  @Param({"0", "10"})
  public int malformedPercent;

  private List<PriceRow> input;

  @Setup(Level.Trial)
  public void generateAndVerify() {
    Workload<List<PriceRow>, ImportResult> workload =
        new PriceListGenerator().priceList(ROWS, malformedPercent);
    input = workload.input();
    workload.verify(catchingExceptions());
    workload.verify(checkingFirst());
  }

  @Benchmark
  public ImportResult catchingExceptions() {
    return PriceListImport.catchingExceptions(input);
  }

  @Benchmark
  public ImportResult checkingFirst() {
    return PriceListImport.checkingFirst(input);
  }
}
