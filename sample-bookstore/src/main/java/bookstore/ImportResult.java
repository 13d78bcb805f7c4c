package bookstore;

import java.util.List;

/** The books that a price list gave and the rows that it got wrong, both in the list's order. */
public record ImportResult(List<Book> accepted, List<PriceRow> rejected) {
  public ImportResult {
    accepted = List.copyOf(accepted);
    rejected = List.copyOf(rejected);
  }
}
