package dev.benchgate.workflow;

import static java.util.Objects.requireNonNull;

import dev.benchgate.compare.Inquiry;
import dev.benchgate.compare.Scores;
import dev.benchgate.impact.Assignment;
import dev.benchgate.impact.Assignment.Opponent;
import dev.benchgate.impact.Assignment.Reason;
import dev.benchgate.measure.Contender;
import dev.benchgate.measure.Laboratory;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Side;
import dev.benchgate.model.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/** One benchmark's way to its verdict, including what a failure of either side means for it. */
final class Case {
  private static final int MOST_RETRIES = 5;

  private final Assignment assignment;
  private final Laboratory laboratory;
  private final Contender candidate;
  private final Map<Opponent, Inquiry> inquiries;
  private final List<Comparison> results = new ArrayList<>();
  private final List<String> notes;
  private int retries;

  Case(
      Assignment assignment,
      Laboratory laboratory,
      Contender candidate,
      Function<Opponent, Inquiry> inquiry) {
    this.assignment = assignment;
    this.laboratory = laboratory;
    this.candidate = candidate;
    inquiries = new EnumMap<>(Opponent.class);
    assignment.opponents().forEach(opponent -> inquiries.put(opponent, inquiry.apply(opponent)));
    notes = new ArrayList<>(assignment.notes());
  }

  Benchmark benchmark() {
    return assignment.benchmark();
  }

  boolean needsFork() {
    return assignment.reason().needsFork();
  }

  /** Does what needs no pairs. In a hurry, a benchmark that has no opponent is only tried. */
  void begin(boolean hurry) throws IOException {
    unlessCandidateFails(() -> {
      switch (assignment.reason()) {
        case REMOVED -> results.add(Comparison.unmeasured(benchmark(), Verdict.REMOVED));
        case IDENTICAL -> results.add(Comparison.unmeasured(benchmark(), Verdict.IDENTICAL));
        case UNPROVEN -> results.add(tried(Verdict.IDENTICAL));
        case NO_BASELINE -> results.add(hurry ? unscored(Verdict.NEW) : alone(Verdict.NEW));
        case INCOMPARABLE ->
            results.add(hurry ? unscored(Verdict.INCOMPARABLE) : alone(Verdict.INCOMPARABLE));
        case ALL_SELECTED, REACHED, BENCHMARK_CHANGED, NOT_IN_BASELINE -> {}
      }
    });
  }

  boolean isScreened() {
    return inquiries.values().stream().allMatch(Inquiry::isScreened);
  }

  /** Takes a pair against each opponent that is still being screened. */
  void screenOnce() throws IOException {
    unlessCandidateFails(() -> {
      for (Opponent opponent : assignment.opponents()) {
        Inquiry inquiry = inquiries.get(opponent);
        if (inquiry != null && !inquiry.isScreened()) {
          ask(opponent, Inquiry::screenOnce);
        }
      }
    });
  }

  boolean looksSlower() {
    return inquiries.values().stream().anyMatch(Inquiry::looksSlower);
  }

  void runOutOfTime() {
    inquiries.values().forEach(Inquiry::runOutOfTime);
  }

  int suspects() {
    return inquiries.values().stream().mapToInt(Inquiry::suspects).sum();
  }

  /** A second regression would add nothing to the first. */
  boolean isOpen() {
    return suspects() > 0 && result().verdict() != Verdict.REGRESSED;
  }

  void confirmOnce(double oddsToConvict) throws IOException {
    Opponent opponent =
        inquiries.entrySet().stream()
            .filter(inquiry -> inquiry.getValue().suspects() > 0)
            .min(Comparator.comparing(inquiry -> !inquiry.getValue().looksSlower()))
            .orElseThrow()
            .getKey();
    unlessCandidateFails(() -> ask(opponent, inquiry -> inquiry.confirmOnce(oddsToConvict)));
  }

  /** The worst of what is known so far. */
  Comparison result() {
    List<Comparison> all = new ArrayList<>(results);
    inquiries.forEach((opponent, inquiry) -> all.add(inquiry.result().withNotes(about(opponent))));
    return Collections.min(all, Comparator.comparing(Comparison::verdict)).withNotes(notes);
  }

  private void ask(Opponent opponent, IOConsumer<Inquiry> step) throws IOException {
    Inquiry inquiry = requireNonNull(inquiries.get(opponent));
    try {
      step.accept(inquiry);
    } catch (ForkFailure failed) {
      if (failed.side() == Side.CANDIDATE) {
        throw failed;
      }
      // A baseline that fails now and then must not acquit the candidate.
      if (inquiry.hasPairs() && inquiry.result().verdict() == Verdict.REGRESSED) {
        return;
      }
      if (inquiry.hasPairs() && inquiry.suspects() > 0 && retries++ < MOST_RETRIES) {
        ask(opponent, step);
      } else {
        giveUpOn(opponent, failed.failure());
      }
    }
  }

  private void giveUpOn(Opponent opponent, Failure failure) throws IOException {
    inquiries.remove(opponent);
    boolean onlyOpponent = assignment.reason() == Reason.NOT_IN_BASELINE;
    if (opponent == Opponent.BORROWED_BENCHMARK && !onlyOpponent) {
      notes.add("On the baseline's production code, its new form " + failure.kind().cause() + ".");
    } else if (onlyOpponent && failure.kind() == Failure.Kind.DID_NOT_LINK) {
      results.add(alone(Verdict.NEW));
    } else {
      results.add(alone(Verdict.INCOMPARABLE).causedBy(failure).withNotes(about(opponent)));
    }
  }

  private void unlessCandidateFails(IORunnable work) throws IOException {
    try {
      work.run();
    } catch (ForkFailure failed) {
      inquiries.clear();
      notes.clear();
      results.add(Comparison.failed(benchmark(), failed.failure()));
    }
  }

  private Comparison tried(Verdict verdict) throws IOException {
    laboratory.tryOut(candidate, benchmark());
    return Comparison.unmeasured(benchmark(), verdict);
  }

  private Comparison unscored(Verdict verdict) throws IOException {
    return tried(verdict)
        .withNotes(List.of("It works, but bench.timeBudget left no time for a score."));
  }

  private Comparison alone(Verdict verdict) throws IOException {
    return Scores.alone(benchmark(), verdict, laboratory.measureAlone(candidate, benchmark()));
  }

  private static List<String> about(Opponent opponent) {
    return opponent == Opponent.BORROWED_BENCHMARK
        ? List.of("The candidate's benchmark ran on the production code of both sides.")
        : List.of();
  }
}
