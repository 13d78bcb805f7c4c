package dev.benchgate.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Runs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationsTest {
  @ParameterizedTest
  @CsvSource({
    "1000, 1000, UNCHANGED",
    "1000, 1020, UNCHANGED",
    "1000, 2000, REGRESSED",
    "2000, 1000, IMPROVED",
    "0, 16, REGRESSED",
    "16, 0, IMPROVED"
  })
  void bytesAreJudgedAgainstTheThreshold(double before, double after, Verdict expected) {
    Finding<Allocation> finding = compare(pair(before, after), pair(before, after));

    assertThat(finding.verdict()).isEqualTo(expected);
    assertThat(finding.baseline().bytes()).isCloseTo(before, within(0.01));
    assertThat(finding.candidate().bytes()).isCloseTo(after, within(0.01));
  }

  @ParameterizedTest
  @ValueSource(doubles = {31.99, 32, 32.01})
  void anObjectThatGrowsByOneFieldIsARegression(double after) {
    assertThat(compare(pair(24, after), pair(24, after)).verdict()).isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void codeThatAllocatesNothingIsUnchangedWhateverTheHarnessAdds() {
    Finding<Allocation> finding = compare(pair(0, 0.4), pair(0.001, 0.2));

    assertThat(finding.verdict()).isEqualTo(Verdict.UNCHANGED);
    assertThat(finding.change().ratio()).isCloseTo(1, within(0.001));
  }

  @Test
  void forksThatDifferAmongThemselvesAreInconclusive() {
    assertThat(compare(pair(100, 200), pair(200, 200), pair(100, 200), pair(200, 100)).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
  }

  private static Finding<Allocation> compare(Pair... pairs) {
    return Allocations.compare(List.of(pairs), Comparisons.FIVE_PERCENT);
  }

  private static Pair pair(double before, double after) {
    return new Pair(Runs.allocating(before), Runs.allocating(after), true);
  }
}
