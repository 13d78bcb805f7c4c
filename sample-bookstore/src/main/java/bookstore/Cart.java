package bookstore;

import java.util.List;

/** What one customer is about to buy. */
public record Cart(Customer customer, List<CartLine> lines) {
  public Cart {
    lines = List.copyOf(lines);
  }
}
