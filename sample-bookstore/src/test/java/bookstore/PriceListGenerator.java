package bookstore;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Makes price lists from a fixed seed, so that every fork and every build times the same input.
 *
 * <p>It knows which rows it spoiled, so the expected result needs no parsing.
 */
final class PriceListGenerator {
  private static final long SEED = 42;
  private static final List<String> MALFORMED = List.of("", "n/a", "12,50", "-1", "1e3", "1.234");

  private final Random random = new Random(SEED);

  Workload<List<PriceRow>, ImportResult> priceList(int size, int malformedPercent) {
    List<PriceRow> rows = new ArrayList<>();
    List<Book> accepted = new ArrayList<>();
    List<PriceRow> rejected = new ArrayList<>();
    for (boolean malformed : scatter(size * malformedPercent / 100, size)) {
      String isbn = "isbn-" + rows.size();
      if (malformed) {
        PriceRow row = new PriceRow(isbn, MALFORMED.get(random.nextInt(MALFORMED.size())));
        rows.add(row);
        rejected.add(row);
      } else {
        BigDecimal price = BigDecimal.valueOf(random.nextInt(499, 6_000), 2);
        rows.add(new PriceRow(isbn, price.toPlainString()));
        accepted.add(new Book(isbn, price));
      }
    }
    return new Workload<>(rows, new ImportResult(accepted, rejected));
  }

  // Shuffled, because "every tenth row" is easier on the branch predictor than real data is.
  private List<Boolean> scatter(int marked, int size) {
    List<Boolean> marks = new ArrayList<>(Collections.nCopies(size, false));
    Collections.fill(marks.subList(0, marked), true);
    Collections.shuffle(marks, random);
    return marks;
  }
}
