package bookstore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class WorkloadTest {
  @Test
  void wrongResultStopsTheBenchmark() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new Workload<>("2 + 2", 4).verify(5))
        .withMessageContaining("expected 4 but got 5");
  }

  @Test
  void everyRunGeneratesTheSameWorkloads() {
    assertThat(new CartGenerator().mixedCarts(100)).isEqualTo(new CartGenerator().mixedCarts(100));
    assertThat(new PriceListGenerator().priceList(100, 10))
        .isEqualTo(new PriceListGenerator().priceList(100, 10));
  }
}
