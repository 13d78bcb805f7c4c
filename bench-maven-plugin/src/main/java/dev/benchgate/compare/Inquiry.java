package dev.benchgate.compare;

import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.compare.PairSource.Sitting;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Schedule;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Turn;
import dev.benchgate.model.Verdict;
import dev.benchgate.stats.Estimate;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes pairs of one benchmark until it has a verdict: a few to screen it, and fresh ones to
 * confirm a suspect. Each method of a group is a question of its own, because the group's score can
 * hide one method's slowdown.
 */
public final class Inquiry {
  private static final double BUILD_FALSE_ALARM_RATE = 0.01;
  private static final double ODDS_OF_IMPROVEMENT = 20;

  private static final int SCREENING_PAIRS = 2;
  private static final double FAR = Math.log(1.2);
  private static final int MOST_PAIRS_FOR_IMPROVEMENT = 10;
  private static final int USUAL_MOST_PAIRS = 30;
  private static final int MOST_PAIRS = 120;
  private static final Duration CHEAP = Duration.ofMinutes(1);
  private static final int FADES_THAT_SHOW_A_SLOW_START = 2;

  private record Answer(Scorer scorer, Ruling ruling, Finding<Cost> finding) {}

  private final Benchmark benchmark;
  private final Threshold threshold;
  private final double limit;
  private final Schedule schedule;
  private final PairSource source;

  private final List<Scorer> open = new ArrayList<>();
  private final List<Answer> answers = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private int screened;
  private int fades;
  private Ruling whyStillOpen = Ruling.NOT_PURSUED;

  public Inquiry(Benchmark benchmark, Threshold threshold, Schedule schedule, PairSource source) {
    this.benchmark = benchmark;
    this.threshold = threshold;
    this.limit = Math.log(threshold.ratio());
    this.schedule = schedule;
    this.source = source;
    open.add(Scorer.whole(benchmark));
    open.addAll(Scorer.members(benchmark));
  }

  /**
   * The odds that a suspect must reach for one false-alarm budget to cover the whole build. Once
   * the build has failed, the same budget bounds the share of its convictions that are wrong.
   */
  public static double oddsToConvict(int suspectsInModule, int convicted, int modules) {
    return (double) suspectsInModule * modules / (convicted + 1) / BUILD_FALSE_ALARM_RATE;
  }

  /** Whether the first few pairs have been taken, so that what is still open is a suspect. */
  public boolean isScreened() {
    return screened > 0;
  }

  /** Takes one of the few pairs that settle what is clear. They never find a regression. */
  public void screenOnce() throws IOException {
    int least = schedule.forks(benchmark, SCREENING_PAIRS);
    try (Sitting sitting = source.open()) {
      pairs.add(sitting.measure(nextLook()));
      if (pairs.size() >= least) {
        settle(sitting, Double.POSITIVE_INFINITY);
      }
      if (pairs.size() > least
          || (pairs.size() == least && !oneMoreMayClearIt())
          || isFarPastTheLimit()) {
        screened = pairs.size();
      }
      sitting.finish();
    }
  }

  /** Whether an open question leans so far to a regression that it is worth any time. */
  public boolean looksSlower() {
    return hasPairs()
        && open.stream()
            .anyMatch(scorer -> isPlainlySlower(new Evidence(scorer, pairs).estimate()));
  }

  /** Leaves the open questions inconclusive, for lack of time. */
  public void runOutOfTime() {
    whyStillOpen = Ruling.OUT_OF_TIME;
  }

  public boolean hasPairs() {
    return !pairs.isEmpty();
  }

  /** The questions that are still open. */
  public int suspects() {
    return open.size();
  }

  /** Takes one more pair for the open questions. */
  public void confirmOnce(double oddsToConvict) throws IOException {
    try (Sitting sitting = source.open()) {
      pairs.add(sitting.measure(nextLook()));
      settle(sitting, oddsToConvict);
      sitting.finish();
    }
  }

  /** The result so far, in which an open question is inconclusive. */
  public Comparison result() {
    if (!hasPairs()) {
      return Comparison.unmeasured(benchmark, Verdict.INCONCLUSIVE)
          .withNotes(whyStillOpen.note().stream().toList());
    }
    List<Answer> all = new ArrayList<>(answers);
    open.forEach(scorer -> all.add(answer(scorer, whyStillOpen, new Evidence(scorer, pairs))));
    Answer decisive =
        all.stream()
            .filter(
                answer -> answer.scorer().member() == null || answer.ruling() != Ruling.UNCHANGED)
            .min(
                Comparator.comparing((Answer answer) -> answer.ruling().verdict())
                    .thenComparing(answer -> answer.scorer().member() != null))
            .orElseThrow();
    List<String> notes = new ArrayList<>();
    decisive.ruling().note().ifPresent(notes::add);
    if (startsSlowly()) {
      notes.add(
          "The candidate starts more slowly, so both sides were measured after a long start.");
    }
    notes.addAll(source.notes());
    return new Comparison(
        benchmark,
        decisive.scorer().member(),
        decisive.finding(),
        Allocations.compare(pairs, threshold),
        null,
        notes,
        Scores.candidates(pairs));
  }

  private Look nextLook() {
    if (startsSlowly()) {
      return Look.LATE;
    }
    return open.stream()
        .map(scorer -> Looks.next(scorer, pairs))
        .min(Comparator.naturalOrder())
        .orElse(Look.FULL);
  }

  private boolean oneMoreMayClearIt() {
    return schedule == Schedule.ADAPTIVE
        && open.stream().anyMatch(scorer -> new Evidence(scorer, pairs).estimate().shift() < limit);
  }

  /** No further pair of the screening could clear it, so the next had better count for the test. */
  private boolean isFarPastTheLimit() {
    return schedule == Schedule.ADAPTIVE
        && new Evidence(Scorer.whole(benchmark), pairs).estimate().shift() > limit + FAR;
  }

  private void settle(Sitting sitting, double oddsToConvict) throws IOException {
    for (Scorer scorer : List.copyOf(open)) {
      Evidence evidence = new Evidence(scorer, pairs);
      Optional<Ruling> ruling = rule(scorer, evidence, oddsToConvict);
      if (ruling.isEmpty()) {
        continue;
      }
      if (ruling.get() == Ruling.REGRESSED && fadesLater(evidence, sitting)) {
        return;
      }
      answers.add(answer(scorer, ruling.get(), evidence));
      open.remove(scorer);
      if (ruling.get() == Ruling.REGRESSED) {
        open.clear();
        return;
      }
    }
  }

  private Optional<Ruling> rule(Scorer scorer, Evidence evidence, double oddsToConvict) {
    Estimate estimate = evidence.estimate();
    boolean pastLimit = estimate.shift() > limit;
    boolean plainlySlower = isPlainlySlower(estimate);
    if (evidence.neverSteadies() && !plainlySlower && estimate.high() > -limit) {
      return Optional.of(Ruling.NEVER_STEADY);
    }
    if (estimate.high() < limit && evidence.meanWithoutWorst() < limit) {
      return scorer.member() == null && estimate.shift() < -limit
          ? ruleOnImprovement(evidence)
          : Optional.of(Ruling.UNCHANGED);
    }
    if (pastLimit && evidence.oddsOfSlower(screened) >= oddsToConvict) {
      return Optional.of(Ruling.REGRESSED);
    }
    // Declared counts give way only to a plain slowdown, which they alone could never confirm.
    if (schedule == Schedule.ANNOTATED && !plainlySlower) {
      return Optional.of(Ruling.TOO_FEW_FORKS);
    }
    if (!hasRunOut(estimate)) {
      return Optional.empty();
    }
    return Optional.of(estimate.high() < limit ? Ruling.SOME_FORKS_SLOWER : Ruling.TOO_CLOSE);
  }

  private boolean isPlainlySlower(Estimate estimate) {
    return estimate.shift() > limit && estimate.low() > 0;
  }

  private Optional<Ruling> ruleOnImprovement(Evidence evidence) {
    if (evidence.oddsOfFaster() >= ODDS_OF_IMPROVEMENT) {
      return Optional.of(Ruling.IMPROVED);
    }
    boolean worthMore = schedule == Schedule.ADAPTIVE || evidence.estimate().high() < 0;
    return worthMore && pairs.size() < MOST_PAIRS_FOR_IMPROVEMENT
        ? Optional.empty()
        : Optional.of(Ruling.UNCHANGED);
  }

  /**
   * Lets the last forks run on, to see whether the slowdown was only a slow start. When it fades
   * twice, the short pairs are dropped and the inquiry begins again on long ones.
   */
  private boolean fadesLater(Evidence evidence, Sitting sitting) throws IOException {
    if (startsSlowly() || schedule.keepsIterations(benchmark)) {
      return false;
    }
    Pair late = sitting.measure(Look.LATE);
    if (evidence.lastsInto(late)) {
      return false;
    }
    fades++;
    if (startsSlowly()) {
      pairs.clear();
      pairs.add(late);
      screened = 1;
    }
    return true;
  }

  private boolean startsSlowly() {
    return fades >= FADES_THAT_SHOW_A_SLOW_START;
  }

  /** A large build needs long odds, so an interval wholly past the limit gets the most pairs. */
  private boolean hasRunOut(Estimate estimate) {
    long spent =
        pairs.stream()
            .flatMap(pair -> Stream.of(pair.baseline(), pair.candidate()))
            .flatMap(run -> run.turns().stream())
            .mapToLong(Turn::wallNanos)
            .sum();
    boolean worthMost = spent < CHEAP.toNanos() || estimate.low() > limit;
    return screened > 0 && pairs.size() - screened >= (worthMost ? MOST_PAIRS : USUAL_MOST_PAIRS);
  }

  private static Answer answer(Scorer scorer, Ruling ruling, Evidence evidence) {
    return new Answer(scorer, ruling, evidence.finding(ruling.verdict()));
  }
}
