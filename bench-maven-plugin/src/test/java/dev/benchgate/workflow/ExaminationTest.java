package dev.benchgate.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.compare.Inquiry;
import dev.benchgate.impact.Assignment;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Schedule;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Screen;
import dev.benchgate.testing.SimulatedPairs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The time is up after a given number of pairs. */
class ExaminationTest {
  private final List<SimulatedPairs> sources = new ArrayList<>();

  @Test
  void withTimeToSpareEveryBenchmarkIsSettled() throws IOException {
    assertThat(examine(1000, SimulatedPairs.atRatio(1), SimulatedPairs.atRatio(2)))
        .extracting(Comparison::verdict)
        .containsExactly(Verdict.UNCHANGED, Verdict.REGRESSED);
  }

  @Test
  void whatTheTimeDidNotSettleIsInconclusiveAndSaysWhy() throws IOException {
    List<Comparison> results = examine(1, SimulatedPairs.atRatio(1), SimulatedPairs.atRatio(1));

    assertThat(sources).extracting(SimulatedPairs::opened).containsExactly(1, 0);
    assertThat(results)
        .allSatisfy(result -> {
          assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
          assertThat(result.notes()).singleElement().asString().contains("bench.timeBudget");
        });
  }

  @Test
  void aShortBudgetStillFindsALargeSlowdownInTheLastBenchmark() throws IOException {
    assertThat(
            examine(
                3, SimulatedPairs.atRatio(1), SimulatedPairs.atRatio(1), SimulatedPairs.atRatio(2)))
        .extracting(Comparison::verdict)
        .containsExactly(Verdict.INCONCLUSIVE, Verdict.INCONCLUSIVE, Verdict.REGRESSED);
  }

  @Test
  void aBenchmarkAtTheLimitDoesNotUseUpTheTimeOfOthers() throws IOException {
    SimulatedPairs atTheLimit = new SimulatedPairs(1, at -> at.pair() % 2 == 0 ? 0.99 : 1.10);
    SimulatedPairs oneWildFork = new SimulatedPairs(2, at -> at.pair() == 0 ? 1.4 : 1);

    assertThat(examine(14, atTheLimit, oneWildFork))
        .extracting(Comparison::verdict)
        .containsExactly(Verdict.INCONCLUSIVE, Verdict.UNCHANGED);
  }

  @Test
  void tenRegressionsSettleTheBuild() throws IOException {
    SimulatedPairs[] slower =
        Stream.generate(() -> SimulatedPairs.atRatio(2)).limit(12).toArray(SimulatedPairs[]::new);

    assertThat(examine(1000, slower))
        .extracting(Comparison::verdict)
        .containsOnly(Verdict.REGRESSED, Verdict.INCONCLUSIVE)
        .filteredOn(Verdict.REGRESSED::equals)
        .hasSize(10);
  }

  private List<Comparison> examine(int budget, SimulatedPairs... pairs) throws IOException {
    sources.addAll(List.of(pairs));
    Assignment assignment =
        new Assignment(
            Benchmarks.LOOP,
            Assignment.Reason.ALL_SELECTED,
            null,
            List.of(Assignment.Opponent.OWN_BENCHMARK),
            List.of());
    List<Case> cases =
        sources.stream()
            .map(source ->
                new Case(
                    assignment,
                    null,
                    null,
                    opponent ->
                        new Inquiry(
                            Benchmarks.LOOP, Comparisons.FIVE_PERCENT, Schedule.ADAPTIVE, source)))
            .toList();
    BooleanSupplier timeIsUp =
        () -> sources.stream().mapToInt(SimulatedPairs::opened).sum() >= budget;
    return new Examination(cases, Comparisons.FIVE_PERCENT, timeIsUp, new Screen()).run(true, 1);
  }
}
