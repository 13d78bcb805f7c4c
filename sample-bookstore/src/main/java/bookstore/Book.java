package bookstore;

import java.math.BigDecimal;

/** A title and its list price, which is kept with exactly two decimals. */
public record Book(String isbn, BigDecimal price) {
  public Book {
    if (price.signum() < 0 || price.scale() > 2) {
      throw new IllegalArgumentException(
          "Price " + price + " of " + isbn + " must be 0 or more, with at most two decimals");
    }
    price = price.setScale(2);
  }
}
