package bookstore;

import java.math.BigDecimal;
import java.util.List;

/** Totals many carts afresh, as after a change of prices. Totals come in the carts' order. */
public final class Repricing {
  private Repricing() {}

  public static List<BigDecimal> inSequence(List<Cart> carts) {
    return carts.stream().map(Pricing::totalWithStream).toList();
  }

  public static List<BigDecimal> inParallel(List<Cart> carts) {
    return carts.parallelStream().map(Pricing::totalWithStream).toList();
  }
}
