package bookstore;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fills carts from one stock of books and a fixed seed, so that every fork and every build times
 * the same input.
 *
 * <p>Expected totals are worked out in long cents, so they cannot share a bug with {@link Pricing}.
 */
final class CartGenerator {
  private static final long SEED = 42;

  private static final int TITLES_IN_STOCK = 500;

  private final Random random = new Random(SEED);
  private final int[] centsByTitle = random.ints(TITLES_IN_STOCK, 499, 6_000).toArray();
  private final List<Book> stock =
      IntStream.range(0, TITLES_IN_STOCK)
          .mapToObj(title -> new Book("isbn-" + title, BigDecimal.valueOf(centsByTitle[title], 2)))
          .toList();

  Workload<Cart, BigDecimal> cart(Customer customer, int titles, int copies) {
    int percentToPay = customer == Customer.INSTITUTION && copies >= 20 ? 90 : 100;
    List<CartLine> lines = new ArrayList<>();
    long totalCents = 0;
    for (int title : random.ints(0, TITLES_IN_STOCK).distinct().limit(titles).toArray()) {
      long cents = centsByTitle[title];
      lines.add(new CartLine(stock.get(title), copies));
      totalCents += (cents * copies * percentToPay + 50) / 100;
    }
    return new Workload<>(new Cart(customer, lines), BigDecimal.valueOf(totalCents, 2));
  }

  /** Carts of 1 to 8 titles. About one in ten is an institution's, with 10 to 39 copies of each. */
  Workload<List<Cart>, List<BigDecimal>> mixedCarts(int count) {
    List<Cart> carts = new ArrayList<>();
    List<BigDecimal> totals = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int titles = random.nextInt(1, 9);
      Workload<Cart, BigDecimal> next =
          random.nextInt(10) == 0
              ? cart(Customer.INSTITUTION, titles, random.nextInt(10, 40))
              : cart(Customer.INDIVIDUAL, titles, 1);
      carts.add(next.input());
      totals.add(next.expected());
    }
    return new Workload<>(carts, totals);
  }
}
