package bookstore;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CartLineTest {
  @ParameterizedTest
  @ValueSource(ints = {0, -1})
  void fewerThanOneCopyIsRefused(int copies) {
    Book book = new Book("isbn-1", BigDecimal.TEN);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new CartLine(book, copies))
        .withMessageContaining(copies + " copies of isbn-1");
  }
}
