package bookstore;

/** One or more copies of a title. */
public record CartLine(Book book, int copies) {
  public CartLine {
    if (copies < 1) {
      throw new IllegalArgumentException(
          "Cannot order " + copies + " copies of " + book.isbn() + ": order at least 1");
    }
  }
}
