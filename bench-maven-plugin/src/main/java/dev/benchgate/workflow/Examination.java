package dev.benchgate.workflow;

import dev.benchgate.compare.Inquiry;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import dev.benchgate.report.Names;
import dev.benchgate.report.Progress;
import dev.benchgate.report.Terminal;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/** Screens every benchmark, and then confirms the suspects under one false-alarm budget. */
final class Examination {
  private static final int REGRESSIONS_THAT_SETTLE_A_BUILD = 10;
  private static final int PAIRS_BETWEEN_SIGNS_OF_LIFE = 5;

  private final List<Case> cases;
  private final Threshold threshold;
  private final BooleanSupplier timeIsUp;
  private final Terminal terminal;
  private final Names names;

  Examination(List<Case> cases, Threshold threshold, BooleanSupplier timeIsUp, Terminal terminal) {
    this.timeIsUp = timeIsUp;
    this.cases = cases;
    this.threshold = threshold;
    this.terminal = terminal;
    names = new Names(cases.stream().map(Case::benchmark).toList());
  }

  /**
   * Gives each benchmark's result.
   *
   * @param limited whether the time may run out
   * @param modules how many share the false-alarm budget
   */
  List<Comparison> run(boolean limited, int modules) throws IOException {
    if (limited) {
      glance();
    }
    screen();
    confirm(modules);
    return cases.stream().map(Case::result).toList();
  }

  /**
   * One pair for every benchmark comes first, so that a short budget still finds a large slowdown.
   */
  private void glance() throws IOException {
    List<Case> compared = cases.stream().filter(each -> !each.isScreened()).toList();
    Progress progress = progress("Taking a first look at", compared.size());
    for (Case each : compared) {
      if (timeIsUp.getAsBoolean()) {
        return;
      }
      each.screenOnce();
      progress.finished(each.benchmark(), each.looksSlower() ? "looks slower" : "seen once");
    }
  }

  private void screen() throws IOException {
    Progress progress = progress("Running", (int) cases.stream().filter(Case::needsFork).count());
    for (Case each : cases) {
      each.begin(timeIsUp.getAsBoolean());
      while (!each.isScreened() && getsTime(each)) {
        each.screenOnce();
      }
      if (each.needsFork()) {
        progress.finished(
            each.benchmark(),
            isSuspect(each) ? "needs a closer look" : each.result().verdict().label());
      }
    }
  }

  /** Each pair goes to the suspect that may be the worst. */
  private void confirm(int modules) throws IOException {
    int questions = cases.stream().mapToInt(Case::suspects).sum();
    Queue<Suspect> suspects = new PriorityQueue<>(Suspect.WORST_FIRST);
    cases.stream()
        .filter(Examination::isSuspect)
        .forEach(each -> suspects.add(Suspect.of(each, 0)));
    Progress progress = progress("Taking a closer look at", suspects.size());
    int regressions = 0;
    while (!suspects.isEmpty() && regressions < REGRESSIONS_THAT_SETTLE_A_BUILD) {
      Suspect next = suspects.remove();
      Case each = next.subject();
      if (getsTime(each)) {
        each.confirmOnce(Inquiry.oddsToConvict(questions, regressions, modules));
        if (each.isOpen()) {
          suspects.add(Suspect.of(each, next.looks() + 1));
          if ((next.looks() + 1) % PAIRS_BETWEEN_SIGNS_OF_LIFE == 0) {
            progress.stillAt(each.result(), threshold);
          }
          continue;
        }
      }
      Verdict verdict = each.result().verdict();
      regressions += verdict == Verdict.REGRESSED ? 1 : 0;
      progress.finished(each.benchmark(), verdict.label());
    }
  }

  /** A plain slowdown is followed up however late it is. */
  private boolean getsTime(Case each) {
    if (!timeIsUp.getAsBoolean() || each.looksSlower()) {
      return true;
    }
    each.runOutOfTime();
    return false;
  }

  private static boolean isSuspect(Case each) {
    return each.isScreened() && each.isOpen();
  }

  private Progress progress(String stage, int benchmarks) {
    return new Progress(terminal, names, stage, benchmarks);
  }

  /**
   * A case as it stood after its latest pair.
   *
   * @param high the upper end of its interval
   */
  private record Suspect(Case subject, boolean looksSlower, double high, int looks) {
    static final Comparator<Suspect> WORST_FIRST =
        Comparator.comparing(Suspect::looksSlower).thenComparingDouble(Suspect::high).reversed();

    static Suspect of(Case subject, int looks) {
      Change change = subject.result().time().change();
      return new Suspect(subject, subject.looksSlower(), change == null ? 1 : change.high(), looks);
    }
  }
}
