package bookstore;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PriceListImportTest {
  @ParameterizedTest
  @CsvSource({
    "12.50, 12.50",
    "12.5, 12.50",
    "12, 12.00",
    "0, 0.00",
    "007.99, 7.99",
    "99999999999999999999.99, 99999999999999999999.99"
  })
  void bothVersionsAcceptDigitsWithUpToTwoDecimals(String text, BigDecimal price) {
    assertImport(
        List.of(new PriceRow("isbn-1", text)),
        new ImportResult(List.of(new Book("isbn-1", price)), List.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", " ", "1e3", "1.e3", "-1", "-0", "+1", "1.234", "1.230", ".", ".5", "5.", "1..2", "1.-2",
        "12,50", " 12", "12\n", "$12", "NaN", "１２"
      })
  void bothVersionsRejectAnyOtherPrice(String text) {
    List<PriceRow> rows = List.of(new PriceRow("isbn-1", text));

    assertImport(rows, new ImportResult(List.of(), rows));
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "10, 100", "100, 1000"})
  void bothVersionsCarryOnPastMalformedRowsAndKeepTheOrder(int percent, int rejected) {
    Workload<List<PriceRow>, ImportResult> list =
        new PriceListGenerator().priceList(1_000, percent);

    assertThat(list.expected().rejected()).hasSize(rejected);
    assertImport(list.input(), list.expected());
  }

  private static void assertImport(List<PriceRow> rows, ImportResult expected) {
    assertThat(PriceListImport.catchingExceptions(rows)).as("catching").isEqualTo(expected);
    assertThat(PriceListImport.checkingFirst(rows)).as("checking").isEqualTo(expected);
  }
}
