package dev.benchgate.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.ClassPath;
import dev.benchgate.testing.Benchmarks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BenchmarkCodeTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLentBenchmarkRunsOnTheBorrowersProductionCode(boolean inMain, @TempDir Path temp)
      throws IOException {
    Supplier<Shop> shop = inMain ? Shop::withMainBenchmark : Shop::withTestBenchmark;
    ClassPath old = shop.get().testResource("retired.csv", "old").compileIn(temp.resolve("old"));
    ClassPath now =
        shop.get()
            .edit("Bench", "10", "20")
            .edit("Bench", "titles +", "titles *")
            .edit("Stock", "40", "4")
            .edit("Pricing", "7", "8")
            .library("money 2")
            .testResource("carts.csv", "new")
            .compileIn(temp.resolve("now"));

    ClassPath lent =
        new BenchmarkCode(now, List.of(Benchmarks.called("shop.Bench.loop").build()))
            .lendTo(old, temp.resolve("lent"));

    assertThat(
            List.of("shop/Bench.class", "shop/Bench$Order.class", "shop/Stock.class", "carts.csv"))
        .allSatisfy(name ->
            assertThat(find(lent, name).orElseThrow())
                .hasSameBinaryContentAs(find(now, name).orElseThrow()));
    assertThat(find(lent, "shop/Pricing.class").orElseThrow())
        .hasSameBinaryContentAs(find(old, "shop/Pricing.class").orElseThrow());
    assertThat(find(lent, "retired.csv")).isEmpty();
    assertThat(lent.find(ClassPath.Role.DEPENDENCY)).isEqualTo(old.find(ClassPath.Role.DEPENDENCY));
  }

  /** The file that a class loader would take. */
  private static Optional<Path> find(ClassPath classPath, String name) {
    return classPath.entries().stream()
        .map(entry -> entry.path().resolve(name))
        .filter(Files::exists)
        .findFirst();
  }
}
