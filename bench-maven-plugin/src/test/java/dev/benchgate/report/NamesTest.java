package dev.benchgate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Mode;
import dev.benchgate.testing.Benchmarks;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void thePackageIsDroppedAndParametersAreSorted() {
    assertThat(
            names(
                Benchmarks.loop().param("size", "1").param("cart", "A.B"),
                Benchmarks.called("Plain.run")))
        .containsExactly("Pricing.loop cart=A.B size=1", "Plain.run");
  }

  @Test
  void namesakesKeepTheirPackages() {
    assertThat(
            names(
                Benchmarks.loop(),
                Benchmarks.called("depot.Pricing.loop"),
                Benchmarks.called("shop.Pricing.stream")))
        .containsExactly("shop.Pricing.loop", "depot.Pricing.loop", "Pricing.stream");
  }

  @Test
  void modesAndThreadsTellBenchmarksApart() {
    assertThat(
            names(
                Benchmarks.loop(),
                Benchmarks.loop().mode(Mode.THROUGHPUT),
                Benchmarks.loop().threads(4)))
        .containsExactly(
            "Pricing.loop avgt", "Pricing.loop thrpt", "Pricing.loop avgt (4 threads)");
  }

  @Test
  void aParameterCannotBreakTheLine() {
    assertThat(names(Benchmarks.loop().param("separator", "\n")))
        .containsExactly("Pricing.loop separator=\\u000a");
  }

  private static List<String> names(Benchmarks... builders) {
    List<Benchmark> benchmarks = Stream.of(builders).map(Benchmarks::build).toList();
    return benchmarks.stream().map(new Names(benchmarks)::of).toList();
  }
}
