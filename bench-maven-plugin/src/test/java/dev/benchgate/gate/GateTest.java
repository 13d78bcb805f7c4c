package dev.benchgate.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Comparison;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
  @ParameterizedTest
  @CsvSource({
    "true, false, FAILED REGRESSED",
    "false, false, FAILED",
    "true, true, FAILED REGRESSED INCOMPARABLE INCONCLUSIVE",
    "false, true, FAILED INCOMPARABLE INCONCLUSIVE"
  })
  void theFlagsChooseWhichVerdictsBlock(
      boolean onRegression, boolean onInconclusive, String expected) {
    assertThat(blocking(new Gate(onRegression, onInconclusive), Verdict.values()))
        .extracting(Verdict::name)
        .containsExactlyInAnyOrder(expected.split(" ", -1));
  }

  @Test
  void anIncomparableBenchmarkBlocksWhenNothingElseWasCompared() {
    Gate gate = new Gate(false, false);

    assertThat(blocking(gate, Verdict.INCOMPARABLE, Verdict.NEW, Verdict.REMOVED))
        .containsExactly(Verdict.INCOMPARABLE);
    assertThat(blocking(gate, Verdict.INCOMPARABLE, Verdict.IDENTICAL)).isEmpty();
  }

  @Test
  void aFirstRunPassesTheStrictestGate() {
    assertThat(blocking(new Gate(true, true), Verdict.NEW, Verdict.NEW)).isEmpty();
  }

  private static List<Verdict> blocking(Gate gate, Verdict... verdicts) {
    return gate
        .blocking(
            Stream.of(verdicts)
                .map(verdict -> Comparison.unmeasured(Benchmarks.LOOP, verdict))
                .toList())
        .stream()
        .map(Comparison::verdict)
        .toList();
  }
}
