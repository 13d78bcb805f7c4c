package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "5%|1.05|5%",
        "' 5 % '|1.05|5%",
        "5\u00a0%|1.05|5%",
        "2,5%|1.025|2.5%",
        "2.50%|1.025|2.5%",
        "0%|1|0%",
        "100%|2|100%"
      })
  void aPercentageIsRead(String text, double ratio, String shown) {
    Threshold threshold = Threshold.parse(text);

    assertThat(threshold.ratio()).isCloseTo(ratio, within(1e-12));
    assertThat(threshold).hasToString(shown);
  }

  @ParameterizedTest
  @CsvSource({"5, 5% or 500%", "0.05, 0.05% or 5%"})
  void aBareNumberIsRefusedWithBothOfItsReadings(String text, String readings) {
    assertThatThrownBy(() -> Threshold.parse(text))
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll("bench.threshold \"" + text + "\"", "ambiguous", readings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "%", "-5%", "5%%", "five", "1e3%", "NaN%", "1,000%", "1.05x", "5 5%"})
  void anythingElseIsRefusedWithAnExample(String text) {
    assertThatThrownBy(() -> Threshold.parse(text))
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll("bench.threshold", "2.5%");
  }
}
