package bookstore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  @Test
  void priceIsKeptWithTwoDecimals() {
    assertThat(new Book("isbn-1", new BigDecimal("12.5")).price()).hasToString("12.50");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0.01", "1.234"})
  void negativePriceOrFractionOfACentIsRefused(BigDecimal price) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Book("isbn-1", price))
        .withMessageContaining(price + " of isbn-1");
  }
}
