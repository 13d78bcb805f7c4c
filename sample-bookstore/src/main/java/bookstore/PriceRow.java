package bookstore;

/** A row of a supplier's price list. The price is still text, and may be malformed. */
public record PriceRow(String isbn, String price) {}
