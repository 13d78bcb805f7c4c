package bookstore;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepricingTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1_000})
  void bothVersionsGiveEachCartsTotalInOrder(int count) {
    Workload<List<Cart>, List<BigDecimal>> carts = new CartGenerator().mixedCarts(count);

    assertThat(Repricing.inSequence(carts.input())).hasSize(count).isEqualTo(carts.expected());
    assertThat(Repricing.inParallel(carts.input())).hasSize(count).isEqualTo(carts.expected());
  }
}
