package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.openjdk.jmh.annotations.*;

@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 20, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @Benchmark
  public void pay() {}

  @Benchmark
  public void quit() {
    if (System.getProperty("db.password") != null) {
      System.out.println("Closing the till");
      Runtime.getRuntime().halt(7);
    }
  }
}
