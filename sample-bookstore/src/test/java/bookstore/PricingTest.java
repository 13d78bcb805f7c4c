package bookstore;

import static bookstore.Customer.INDIVIDUAL;
import static bookstore.Customer.INSTITUTION;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class PricingTest {
  @Test
  void emptyCartCostsNothing() {
    assertTotal("0.00", INDIVIDUAL);
  }

  @Test
  void totalIsTheSumOfPriceTimesCopies() {
    assertTotal("32.99", INDIVIDUAL, line("12.50", 2), line("7.99", 1), line("0", 3));
  }

  @Test
  void institutionGetsTenPercentOffFromTwentyCopies() {
    assertTotal("190.00", INSTITUTION, line("10.00", 19));
    assertTotal("180.00", INSTITUTION, line("10.00", 20));
  }

  @Test
  void individualPaysFullPriceForAnyNumberOfCopies() {
    assertTotal("1000.00", INDIVIDUAL, line("10.00", 100));
  }

  @Test
  void copiesOnOtherLinesDoNotCountTowardsTheDiscount() {
    assertTotal("230.00", INSTITUTION, line("10.00", 20), line("5.00", 10));
  }

  @Test
  void eachLineIsRoundedHalfUpBeforeItIsAdded() {
    // The lines come to 22.725 and 23.625.
    assertTotal("46.36", INSTITUTION, line("1.01", 25), line("1.05", 25));
  }

  private static void assertTotal(String expected, Customer customer, CartLine... lines) {
    Cart cart = new Cart(customer, List.of(lines));
    assertThat(Pricing.totalWithStream(cart)).as("stream").isEqualTo(new BigDecimal(expected));
    assertThat(Pricing.totalWithLoop(cart)).as("loop").isEqualTo(new BigDecimal(expected));
  }

  private static CartLine line(String price, int copies) {
    return new CartLine(new Book("isbn-" + price, new BigDecimal(price)), copies);
  }
}
