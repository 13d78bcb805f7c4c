package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScorerTest {
  /** Three readers at 10 ns and one writer at 50 ns, each running for 1,000 ns. */
  private static final List<Turn> GROUP_TURN =
      List.of(Runs.turnOf(new Turn.Work(3000, 300), new Turn.Work(1000, 20)));

  @ParameterizedTest
  @EnumSource
  void costIsTotalTimeOverTotalOperations(Mode mode) {
    List<Turn> turns =
        List.of(Runs.turnOf(new Turn.Work(1000, 99)), Runs.turnOf(new Turn.Work(1000, 1)));

    assertThat(Scorer.whole(Benchmarks.loop().mode(mode).build()).cost(turns).nanos())
        .isCloseTo(20, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"THROUGHPUT, 400", "AVERAGE_TIME, 0.01", "SAMPLE_TIME, 0.01", "SINGLE_SHOT, 0.01"})
  void throughputAddsUpOverThreadsAndTimeDoesNot(Mode mode, double score) {
    Cost cost =
        Scorer.whole(Benchmarks.loop().mode(mode).threads(4).build())
            .cost(List.of(Runs.turnOf(new Turn.Work(4000, 400))));

    assertThat(cost.score(mode, TimeUnit.MICROSECONDS)).isCloseTo(score, withinPercentage(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"THROUGHPUT, 0.32", "AVERAGE_TIME, 20", "SINGLE_SHOT, 20", "SAMPLE_TIME, 12.5"})
  void aGroupSumsRatesAveragesThreadsOrPoolsSamples(Mode mode, double score) {
    Cost cost = Scorer.whole(Benchmarks.loop().mode(mode).group(3, 1).build()).cost(GROUP_TURN);

    assertThat(cost.score(mode, TimeUnit.NANOSECONDS)).isCloseTo(score, within(1e-9));
  }

  @Test
  void eachMethodOfAGroupHasItsOwnScore() {
    assertThat(Scorer.members(Benchmarks.loop().group(3, 1).build()))
        .extracting(Scorer::member, scorer -> scorer.cost(GROUP_TURN).nanos())
        .containsExactly(tuple("read", 10.0), tuple("write", 50.0));
    assertThat(Scorer.members(Benchmarks.LOOP)).isEmpty();
  }

  @Test
  void aShotTooShortForTheClockStillHasACost() {
    assertThat(
            Scorer.whole(Benchmarks.loop().mode(Mode.SINGLE_SHOT).build())
                .cost(List.of(Runs.turnOf(new Turn.Work(0, 1))))
                .nanos())
        .isPositive();
  }

  @Test
  void aSlowOperationStretchesATurnAndMoreThreadsDoNot() {
    Scorer scorer = Scorer.whole(Benchmarks.loop().threads(4).build());

    assertThat(scorer.runningNanos(Runs.turnOf(new Turn.Work(4e9, 4)))).isEqualTo(1e9);
    assertThat(scorer.runningNanos(Runs.turnOf(new Turn.Work(4.0 * Runs.TURN_NANOS, 400))))
        .isEqualTo((double) Runs.TURN_NANOS);
  }
}
