package bookstore;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Totals a cart, in two ways that give the same result.
 *
 * <p>An institution gets 10% off each line of 20 copies or more. Each line is rounded half up to a
 * cent, so that the lines of an invoice add up to its total.
 */
public final class Pricing {
  private static final int BULK_COPIES = 20;
  private static final BigDecimal BULK_RATE = new BigDecimal("0.90");
  private static final BigDecimal FULL_RATE = new BigDecimal("1.00");
  private static final BigDecimal NOTHING = new BigDecimal("0.00");

  private Pricing() {}

  public static BigDecimal totalWithStream(Cart cart) {
    return cart.lines().stream()
        .map(line -> lineTotal(cart.customer(), line))
        .reduce(NOTHING, BigDecimal::add);
  }

  public static BigDecimal totalWithLoop(Cart cart) {
    BigDecimal total = NOTHING;
    for (CartLine line : cart.lines()) {
      total = total.add(lineTotal(cart.customer(), line));
    }
    return total;
  }

  private static BigDecimal lineTotal(Customer customer, CartLine line) {
    boolean bulk = customer == Customer.INSTITUTION && line.copies() >= BULK_COPIES;
    BigDecimal listAmount = line.book().price().multiply(BigDecimal.valueOf(line.copies()));
    return listAmount.multiply(bulk ? BULK_RATE : FULL_RATE).setScale(2, RoundingMode.HALF_UP);
  }
}
