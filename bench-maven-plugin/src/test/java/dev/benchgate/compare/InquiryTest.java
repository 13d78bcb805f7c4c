package dev.benchgate.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Failure;
import dev.benchgate.model.Finding;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Schedule;
import dev.benchgate.model.Side;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.ForkNoise;
import dev.benchgate.testing.SimulatedPairs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InquiryTest {
  private static final double ODDS = Inquiry.oddsToConvict(1, 0, 1);
  private static final Benchmark GROUP = Benchmarks.loop().group(1, 1).build();

  @Test
  void unchangedCodeIsClearedByScreeningAlone() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1);
    Inquiry inquiry = screened(Benchmarks.LOOP, Schedule.ADAPTIVE, pairs);

    assertThat(inquiry.suspects()).isZero();
    assertThat(inquiry.result().verdict()).isEqualTo(Verdict.UNCHANGED);
    assertThat(pairs.opened()).isBetween(2, 4);
  }

  @Test
  void aSlowdownUnderTheThresholdIsUnchanged() throws IOException {
    assertThat(decide(SimulatedPairs.atRatio(1.025)).verdict()).isEqualTo(Verdict.UNCHANGED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.1, 2, 1000})
  void aSlowdownIsARegressionWithItsTrueRatio(double ratio) throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(ratio);

    Finding<Cost> time = decide(pairs).time();

    assertThat(time.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(time.change().ratio())
        .isCloseTo(ratio, withinPercentage(1))
        .isStrictlyBetween(time.change().low(), time.change().high());
    assertThat(time.change().pairs()).isEqualTo(pairs.opened());
    assertThat(time.baseline().nanos()).isCloseTo(100, withinPercentage(1));
    assertThat(time.candidate().nanos()).isCloseTo(100 * ratio, withinPercentage(1));
  }

  @Test
  void aSuspectThatIsNotPursuedIsInconclusive() throws IOException {
    Inquiry inquiry = screened(Benchmarks.LOOP, Schedule.ADAPTIVE, SimulatedPairs.atRatio(10));

    assertThat(inquiry.suspects()).isOne();
    assertThat(inquiry.result().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(inquiry.result().notes()).singleElement().asString().contains("not confirmed");
  }

  @Test
  void thePairsThatRaisedASuspicionCannotConfirmIt() throws IOException {
    Inquiry inquiry =
        screened(
            Benchmarks.loop().forks(12).build(), Schedule.ANNOTATED, SimulatedPairs.atRatio(2));

    inquiry.confirmOnce(ODDS);

    assertThat(inquiry.suspects()).isOne();
  }

  @Test
  void bothScreeningPairsBeingWildIsNoRegression() throws IOException {
    assertThat(decide(new SimulatedPairs(1, at -> at.pair() < 2 ? 4 : 1)).verdict())
        .isEqualTo(Verdict.UNCHANGED);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void onePairThatPointsTheOtherWayDoesNotHideARegression(int wild) throws IOException {
    assertThat(decide(new SimulatedPairs(1, at -> at.pair() == wild ? 0.5 : 2)).verdict())
        .isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void aSpeedUpIsAnImprovement() throws IOException {
    Comparison result = decide(SimulatedPairs.atRatio(0.5));

    assertThat(result.verdict()).isEqualTo(Verdict.IMPROVED);
    assertThat(result.time().change().ratio()).isCloseTo(0.5, withinPercentage(2));
  }

  @Test
  void noiseThatStraddlesTheLimitEndsAsInconclusiveWithAdvice() throws IOException {
    Comparison result = decide(new SimulatedPairs(1, at -> at.pair() % 2 == 0 ? 1.4 : 0.78));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.notes()).singleElement().asString().contains("bench.threshold");
  }

  @ParameterizedTest
  @CsvSource({"2, REGRESSED", "0.5, IMPROVED"})
  void aLowerThroughputIsWorse(double cost, Verdict expected) throws IOException {
    Comparison result =
        decide(
            Benchmarks.loop().mode(Mode.THROUGHPUT).build(),
            Schedule.ADAPTIVE,
            SimulatedPairs.atRatio(cost));

    assertThat(result.verdict()).isEqualTo(expected);
    assertThat(result.time().change().ratio()).isCloseTo(cost, withinPercentage(2));
    assertThat(result.time().candidate().score(Mode.THROUGHPUT, TimeUnit.MICROSECONDS))
        .isCloseTo(10 / cost, withinPercentage(2));
  }

  @Test
  void aRareLongStallCounts() throws IOException {
    // One operation takes as long as the nine other turns together.
    Comparison result = decide(new SimulatedPairs(1, at -> at.turn() == 6 ? 18_000_000 : 1));

    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(result.time().change().ratio()).isCloseTo(2, withinPercentage(5));
  }

  @Test
  void aSlowStartThatEndsAtTheSameSpeedIsNoRegression() throws IOException {
    Comparison result = decide(new SimulatedPairs(1, at -> at.late() ? 1 : 2));

    assertThat(result.verdict()).isEqualTo(Verdict.UNCHANGED);
    assertThat(result.time().change().ratio()).isCloseTo(1, withinPercentage(2));
    assertThat(result.notes()).singleElement().asString().contains("starts more slowly");
  }

  @Test
  void aSlowStartDoesNotHideTheSlowdownThatRemains() throws IOException {
    Comparison result = decide(new SimulatedPairs(1, at -> at.late() ? 1.2 : 4));

    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(result.time().change().ratio()).isCloseTo(1.2, withinPercentage(2));
  }

  @Test
  void codeThatNeverSteadiesIsInconclusive() throws IOException {
    Comparison result = decide(SimulatedPairs.atRatio(1).steadyIn(pair -> false));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.notes()).singleElement().asString().contains("steady");
  }

  @Test
  void neverSteadyingDoesNotExcuseAHugeSlowdown() throws IOException {
    assertThat(decide(SimulatedPairs.atRatio(3).steadyIn(pair -> false)).verdict())
        .isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void unsteadyPairsThatDisagreeOnlyOnHowMuchSlowerStillConvict() throws IOException {
    SimulatedPairs pairs =
        new SimulatedPairs(1, at -> at.pair() % 2 == 0 ? 2 : 4.5).steadyIn(pair -> false);

    assertThat(decide(pairs).verdict()).isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void aSlowdownInEveryThirdForkIsNeverUnchanged() throws IOException {
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.pair() < 2 || at.pair() % 3 == 0 ? 2 : 1);

    assertThat(decide(pairs).verdict()).isIn(Verdict.REGRESSED, Verdict.INCONCLUSIVE);
  }

  @Test
  void aPlainSlowdownDoesNotRunOutOfPairsInAHugeBuild() throws IOException {
    Inquiry inquiry = screened(Benchmarks.LOOP, Schedule.ADAPTIVE, SimulatedPairs.atRatio(1.1));

    assertThat(confirmed(inquiry, 1e10).verdict()).isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void oneUnsteadyPairIsForgiven() throws IOException {
    assertThat(decide(SimulatedPairs.atRatio(1).steadyIn(pair -> pair != 0)).verdict())
        .isEqualTo(Verdict.UNCHANGED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.1})
  void oneMembersSlowdownFailsAGroupWhoseScoreHidesIt(double readerRatio) throws IOException {
    SimulatedPairs pairs =
        new SimulatedPairs(1, at -> at.member() == 0 ? readerRatio : 1.5).members(2);

    Comparison result = decide(GROUP, Schedule.ADAPTIVE, pairs);

    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(result.member()).isEqualTo("write");
    assertThat(result.time().change().ratio()).isCloseTo(1.5, withinPercentage(2));
  }

  @Test
  void anUnchangedGroupIsReportedAsAWhole() throws IOException {
    Comparison result = decide(GROUP, Schedule.ADAPTIVE, SimulatedPairs.atRatio(1).members(2));

    assertThat(result.verdict()).isEqualTo(Verdict.UNCHANGED);
    assertThat(result.member()).isNull();
  }

  @Test
  void theAnnotatedScheduleTakesTheDeclaredForks() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1);

    assertThat(decide(Benchmarks.loop().forks(7).build(), Schedule.ANNOTATED, pairs).verdict())
        .isEqualTo(Verdict.UNCHANGED);
    assertThat(pairs.opened()).isEqualTo(7);
  }

  @Test
  void tooFewDeclaredForksAreInconclusive() throws IOException {
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.pair() == 0 ? 1.3 : 0.8);

    Comparison result = decide(Benchmarks.loop().forks(2).build(), Schedule.ANNOTATED, pairs);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.notes()).singleElement().asString().contains("@Fork");
    assertThat(pairs.opened()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void aPlainSlowdownIsConfirmedBeyondTheDeclaredForks(int forks) throws IOException {
    assertThat(
            decide(
                    Benchmarks.loop().forks(forks).build(),
                    Schedule.ANNOTATED,
                    SimulatedPairs.atRatio(2))
                .verdict())
        .isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void aSingleShotIsJudgedCold() throws IOException {
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.late() ? 1 : 2);

    assertThat(
            decide(Benchmarks.loop().mode(Mode.SINGLE_SHOT).build(), Schedule.ADAPTIVE, pairs)
                .verdict())
        .isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void anUnchangedSingleShotTakesAtLeastItsDeclaredForks() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1);

    assertThat(
            decide(
                    Benchmarks.loop().mode(Mode.SINGLE_SHOT).forks(10).build(),
                    Schedule.ADAPTIVE,
                    pairs)
                .verdict())
        .isEqualTo(Verdict.UNCHANGED);
    assertThat(pairs.opened()).isGreaterThanOrEqualTo(10);
  }

  @Test
  void sidesThatCannotTakeTurnsGetAVerdictAndANote() throws IOException {
    Comparison result = decide(SimulatedPairs.atRatio(2).oneAfterTheOther());

    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(result.notes()).singleElement().asString().contains("one after the other");
  }

  @Test
  void everyPairIsTornDownAndClosed() throws IOException {
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.late() ? 1 : 2);

    decide(pairs);

    assertThat(pairs.opened()).isPositive().isEqualTo(pairs.finished()).isEqualTo(pairs.closed());
  }

  @Test
  void aPairIsClosedWhenAForkFails() {
    ForkFailure failure = new ForkFailure(Side.CANDIDATE, Failure.Kind.THREW, "no price");
    SimulatedPairs pairs =
        new SimulatedPairs(
            1,
            at -> {
              throw failure;
            });

    assertThatThrownBy(() -> decide(pairs)).isSameAs(failure);
    assertThat(pairs.closed()).isOne();
  }

  @Test
  void suspectsAndModulesShareOnePercent() {
    assertThat(7 * 3 / Inquiry.oddsToConvict(7, 0, 3)).isCloseTo(0.01, within(1e-12));
  }

  @Test
  void theThirdConvictionOfABuildNeedsAThirdOfTheOdds() {
    assertThat(Inquiry.oddsToConvict(6, 2, 1)).isCloseTo(200, within(1e-9));
  }

  @Test
  void onceAPairHasRunEvenlyTheNextGetABriefLook() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1);

    decide(pairs);

    assertThat(pairs.looks()).containsExactly(Look.FULL, Look.BRIEF);
  }

  @Test
  void codeWithTwoSpeedsGetsRoughLooksOnceThreePairsShowThat() throws IOException {
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.pair() % 2 == 0 ? 0.9 : 1.1);

    decide(pairs);

    assertThat(pairs.looks()).startsWith(Look.FULL, Look.BRIEF, Look.BRIEF, Look.ROUGH);
  }

  @Test
  void anEvenSlowdownNeverGetsARoughLook() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1.1);

    decide(pairs);

    assertThat(pairs.looks()).hasSizeGreaterThan(4).doesNotContain(Look.ROUGH);
  }

  @Test
  void codeThatStallsNeverGetsABriefLook() throws IOException {
    // A stall of 100 ms in two seconds.
    SimulatedPairs pairs = new SimulatedPairs(1, at -> at.turn() == 6 ? 2 : 1);

    decide(pairs);

    assertThat(pairs.looks()).hasSizeGreaterThan(1).doesNotContain(Look.BRIEF);
  }

  @Test
  void sidesThatRunApartNeverGetABriefLook() throws IOException {
    SimulatedPairs pairs = SimulatedPairs.atRatio(1).oneAfterTheOther();

    decide(pairs);

    assertThat(pairs.looks()).hasSizeGreaterThan(1).containsOnly(Look.FULL);
  }

  @Test
  void cleanBuildsOfManyNoisyBenchmarksStayWithinTheBudget() throws IOException {
    List<ForkNoise> noises =
        List.of(ForkNoise.NORMAL, ForkNoise.HEAVY_TAILED, ForkNoise.TWO_SPEEDS, ForkNoise.WILD);
    Random seeds = new Random(31);
    List<Verdict> verdicts = new ArrayList<>();
    int allSuspects = 0;
    for (int build = 0; build < 10; build++) {
      List<Inquiry> inquiries = new ArrayList<>();
      for (int i = 0; i < 20; i++) {
        SimulatedPairs pairs =
            new SimulatedPairs(seeds.nextLong(), at -> 1).noise(noises.get(i % noises.size()));
        inquiries.add(screened(Benchmarks.LOOP, Schedule.ADAPTIVE, pairs));
      }
      int suspects = inquiries.stream().mapToInt(Inquiry::suspects).sum();
      allSuspects += suspects;
      for (Inquiry inquiry : inquiries) {
        verdicts.add(confirmed(inquiry, Inquiry.oddsToConvict(suspects, 0, 1)).verdict());
      }
    }

    assertThat(allSuspects).as("suspects that put confirmation to the test").isGreaterThan(20);
    assertThat(verdicts).doesNotContain(Verdict.REGRESSED);
    assertThat(Collections.frequency(verdicts, Verdict.UNCHANGED)).isGreaterThan(180);
  }

  private static Comparison decide(SimulatedPairs pairs) throws IOException {
    return decide(Benchmarks.LOOP, Schedule.ADAPTIVE, pairs);
  }

  private static Comparison decide(Benchmark benchmark, Schedule schedule, SimulatedPairs pairs)
      throws IOException {
    return confirmed(screened(benchmark, schedule, pairs), ODDS);
  }

  private static Inquiry screened(Benchmark benchmark, Schedule schedule, SimulatedPairs pairs)
      throws IOException {
    return screened(new Inquiry(benchmark, Comparisons.FIVE_PERCENT, schedule, pairs));
  }

  static Inquiry screened(Inquiry inquiry) throws IOException {
    while (!inquiry.isScreened()) {
      inquiry.screenOnce();
    }
    return inquiry;
  }

  static Comparison confirmed(Inquiry inquiry, double odds) throws IOException {
    while (inquiry.suspects() > 0) {
      inquiry.confirmOnce(odds);
    }
    return inquiry.result();
  }
}
