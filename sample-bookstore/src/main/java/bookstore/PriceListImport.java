package bookstore;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Turns a price list into books, in two ways that set aside the same malformed rows. */
public final class PriceListImport {
  private PriceListImport() {}

  public static ImportResult catchingExceptions(List<PriceRow> rows) {
    List<Book> accepted = new ArrayList<>();
    List<PriceRow> rejected = new ArrayList<>();
    for (PriceRow row : rows) {
      try {
        accepted.add(new Book(row.isbn(), PriceFormat.parse(row.price())));
      } catch (NumberFormatException malformed) {
        rejected.add(row);
      }
    }
    return new ImportResult(accepted, rejected);
  }

  public static ImportResult checkingFirst(List<PriceRow> rows) {
    List<Book> accepted = new ArrayList<>();
    List<PriceRow> rejected = new ArrayList<>();
    for (PriceRow row : rows) {
      if (PriceFormat.isValid(row.price())) {
        accepted.add(new Book(row.isbn(), new BigDecimal(row.price())));
      } else {
        rejected.add(row);
      }
    }
    return new ImportResult(accepted, rejected);
  }
}
