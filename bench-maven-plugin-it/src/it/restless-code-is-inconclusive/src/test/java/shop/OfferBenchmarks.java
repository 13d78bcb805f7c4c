package shop;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.LongUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

@BenchmarkMode(Mode.AverageTime)
public class OfferBenchmarks {
  /** Each operation loads its code anew, so the JIT compiler is never done. */
  @Benchmark
  public long reload() throws Exception {
    URL[] classes = {Offer.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader = new URLClassLoader(classes, null)) {
      Object offer = loader.loadClass(Offer.class.getName()).getConstructor().newInstance();
      return ((LongUnaryOperator) offer).applyAsLong(1);
    }
  }
}
