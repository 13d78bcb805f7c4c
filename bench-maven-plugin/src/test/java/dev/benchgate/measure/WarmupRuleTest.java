package dev.benchgate.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarmupRuleTest {
  private static final Scorer SCORER = Scorer.whole(Benchmarks.LOOP);
  private static final int ROUNDS_A_SECOND = 50;
  private static final long HEAP = 1 << 28;

  /** Where the rule stopped, and what it would measure of the last side. */
  private record Stop(int first, int rounds, boolean steady, double nanos) {}

  @Test
  void warmForksAreMeasuredSoonButNeverInTheirFirstTurn() {
    Stop stop = run(List.of(costing(100), costing(100)));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.first()).isPositive();
    assertThat(stop.rounds()).isLessThan(3 * ROUNDS_A_SECOND);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void itWaitsWhileEitherSideCompiles(boolean baseline) {
    IntFunction<Turn> compiling = compilingUntil(3 * ROUNDS_A_SECOND);

    Stop stop = run(baseline ? List.of(compiling, costing(100)) : List.of(costing(100), compiling));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.first()).isGreaterThan(3 * ROUNDS_A_SECOND - 10);
  }

  @Test
  void aForkAloneWaitsForTheCompilerToo() {
    Stop stop = run(List.of(compilingUntil(3 * ROUNDS_A_SECOND)));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.first()).isGreaterThan(3 * ROUNDS_A_SECOND - 10);
  }

  @Test
  void theLevelButSlowStretchAfterTheHeapGrowsIsNotMeasured() {
    int grows = 15;
    int filled = grows + ROUNDS_A_SECOND;
    IntFunction<Turn> growing =
        round -> {
          long collections = round < filled ? Math.min(round, grows) / 5 : round / 5;
          Turn.JvmState jvm = Runs.jvm(0, collections, round < grows ? HEAP : 4 * HEAP);
          return Runs.turn(Runs.TURN_NANOS, 500, jvm, round >= grows && round < filled ? 500 : 100);
        };

    Stop stop = run(List.of(costing(100), growing));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.nanos()).isCloseTo(100, withinPercentage(1));
  }

  @Test
  void theSlowStretchInWhichFreshMemoryIsTouchedIsNotMeasured() {
    int filled = 3 * ROUNDS_A_SECOND;
    IntFunction<Turn> touching =
        round -> {
          long resident = HEAP + 10_000_000L * Math.min(round + 1, filled);
          return Runs.turn(
              Runs.TURN_NANOS,
              500,
              new Turn.JvmState(0, round / 5, 8 * HEAP, resident),
              round < filled ? 500 : 100);
        };

    Stop stop = run(List.of(costing(100), touching));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.nanos()).isCloseTo(100, withinPercentage(10));
  }

  @Test
  void aLongTurnThatWasAskedForIsNeitherMeasuredNorTakenForAStall() {
    Turn filling = Runs.turn(6 * Runs.TURN_NANOS, 0, Runs.QUIET, 200);

    Stop stop = run(List.of(costing(100), round -> round == 5 ? filling : Runs.turn(100)));

    assertThat(stop.first()).isEqualTo(6);
    assertThat(stop.rounds()).isLessThan(ROUNDS_A_SECOND);
  }

  @Test
  void codeThatNeverCollectsStillBecomesSteady() {
    IntFunction<Turn> roomy = round -> Runs.turn(Runs.TURN_NANOS, 500, Runs.QUIET, 100);

    assertThat(run(List.of(roomy, roomy)).steady()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void itWaitsWhileSpeedIsStillRising(boolean bothSides) {
    IntFunction<Turn> speedingUp =
        round -> Runs.turn(100 * Math.pow(10, Math.max(0, 1 - round / (2.0 * ROUNDS_A_SECOND))));

    Stop stop = run(List.of(bothSides ? speedingUp : costing(100), speedingUp));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.nanos()).isCloseTo(100, withinPercentage(20));
  }

  @Test
  void aMachineThatDisturbsBothSidesAlikeDoesNotPreventSteadiness() {
    IntFunction<Turn> disturbed = round -> Runs.turn(round % 7 < 2 ? 200 : 100);

    assertThat(run(List.of(disturbed, disturbed)).steady()).isTrue();
  }

  @Test
  void recurringStallsAreMeasuredAndNotWaitedOut() {
    Stop stop = run(List.of(costing(100), round -> Runs.turn(round % 10 == 9 ? 180e6 : 100)));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.nanos()).isCloseTo(200, withinPercentage(25));
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 17, 21, 25})
  void aStallCountsInFullWhateverItsPeriod(int period) {
    // The operation that ends a period takes a tenth as long as the period.
    Turn.Work usual = Runs.turn(100).work().get(0);
    Turn stalled =
        Runs.turnOf(new Turn.Work(usual.nanos() * (1 + period / 10.0), usual.operations()));

    Stop stop =
        run(
            List.of(
                costing(100), round -> round % period == period - 1 ? stalled : Runs.turn(100)));

    assertThat(stop.nanos()).isCloseTo(110, withinPercentage(0.1));
  }

  @Test
  void noisyTurnsGetALongerWindow() {
    Random random = new Random(41);

    Stop calm = run(List.of(costing(100), costing(100)));
    Stop noisy =
        run(
            List.of(
                costing(100),
                round -> Runs.turn(round % 3 == 0 ? 1000 + random.nextInt(1000) : 100)));

    assertThat(noisy.steady()).isTrue();
    assertThat(noisy.rounds() - noisy.first()).isGreaterThan(calm.rounds() - calm.first());
  }

  @Test
  void itGivesUpOnACompilerThatNeverRestsAndMeasuresTheLatestTurns() {
    Stop stop = run(List.of(costing(100), compilingUntil(Integer.MAX_VALUE)));

    assertThat(stop.steady()).isFalse();
    assertThat(stop.first()).isStrictlyBetween(stop.rounds() / 2, stop.rounds());
  }

  @Test
  void itGivesUpOnAHeapThatNeverStopsGrowing() {
    IntFunction<Turn> leaking =
        round -> Runs.turn(Runs.TURN_NANOS, 500, Runs.jvm(0, round / 5, HEAP + round / 10), 100);

    assertThat(run(List.of(costing(100), leaking)).steady()).isFalse();
  }

  @Test
  void slowOperationsNeedOnlyAFewRounds() {
    IntFunction<Turn> slow = round -> Runs.turn(round == 0 ? 9e9 : 3e9);

    Stop stop = run(List.of(slow, slow));

    assertThat(stop.steady()).isTrue();
    assertThat(stop.rounds()).isBetween(3, 12);
    assertThat(stop.nanos()).isCloseTo(3e9, withinPercentage(1));
  }

  @Test
  void aFullWindowOutlastsHalfASecondAndABriefOneDoesNot() {
    List<IntFunction<Turn>> forks = List.of(costing(100), costing(100));

    Stop full = run(forks);
    Stop brief = run(forks, PairSource.Look.BRIEF, 0);

    assertThat(full.rounds() - full.first()).isGreaterThan(ROUNDS_A_SECOND / 2);
    assertThat(brief.rounds() - brief.first()).isBetween(ROUNDS_A_SECOND / 4, ROUNDS_A_SECOND / 2);
  }

  @Test
  void onlyARoughLookPutsUpWithATrickleOfCompiling() {
    IntFunction<Turn> trickle =
        round -> Runs.turn(Runs.TURN_NANOS, 0, Runs.jvm(3L * Math.min(round, 200), 0, HEAP), 100);
    List<IntFunction<Turn>> forks = List.of(costing(100), trickle);

    assertThat(run(forks, PairSource.Look.ROUGH, 0).first()).isOne();
    assertThat(run(forks, PairSource.Look.BRIEF, 0).first()).isGreaterThan(180);
  }

  @Test
  void aLateWindowStartsSecondsAfterTheUsualOne() {
    Stop usual = run(List.of(costing(100), costing(100)));

    Stop late = run(List.of(costing(100), costing(100)), PairSource.Look.LATE, usual.rounds());

    assertThat(late.steady()).isTrue();
    assertThat(late.first()).isGreaterThan(usual.first() + 2 * ROUNDS_A_SECOND);
  }

  @Test
  void aSecondWindowSharesNoRoundWithTheFirst() {
    assertThat(run(List.of(costing(100), costing(100)), PairSource.Look.LATE, 2000).first())
        .isGreaterThanOrEqualTo(2000);
  }

  private static IntFunction<Turn> costing(double nanos) {
    return round -> Runs.turn(nanos);
  }

  private static IntFunction<Turn> compilingUntil(int last) {
    return round ->
        Runs.turn(Runs.TURN_NANOS, 0, Runs.jvm(20L * Math.min(round, last), 0, HEAP), 100);
  }

  private static Stop run(List<IntFunction<Turn>> forks) {
    return run(forks, PairSource.Look.FULL, 0);
  }

  private static Stop run(List<IntFunction<Turn>> forks, PairSource.Look look, int used) {
    WarmupRule rule = new WarmupRule(SCORER, look, used);
    List<List<Turn>> sides =
        Stream.<List<Turn>>generate(ArrayList::new).limit(forks.size()).toList();
    for (int round = 0; round < 120 * ROUNDS_A_SECOND; round++) {
      for (int side = 0; side < forks.size(); side++) {
        sides.get(side).add(forks.get(side).apply(round));
      }
      Optional<WarmupRule.Window> window = round < used ? Optional.empty() : rule.after(sides);
      if (window.isPresent()) {
        int first = window.get().firstRound();
        List<Turn> measured = sides.get(sides.size() - 1).subList(first, window.get().endRound());
        return new Stop(first, round + 1, window.get().steady(), SCORER.cost(measured).nanos());
      }
    }
    throw new AssertionError("Warm-up did not end within two simulated minutes");
  }
}
