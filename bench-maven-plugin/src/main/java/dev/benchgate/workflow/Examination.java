package dev.benchgate.workflow;

import dev.benchgate.compare.Inquiry;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import dev.benchgate.report.Format;
import dev.benchgate.report.Names;
import dev.benchgate.report.Progress;
import dev.benchgate.report.Terminal;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** Screens every benchmark, and then confirms the suspects under one false-alarm budget. */
final class Examination {
  private static final int REGRESSIONS_THAT_SETTLE_A_BUILD = 10;
  private static final int PAIRS_BETWEEN_SIGNS_OF_LIFE = 5;

  private final List<Case> cases;
  private final Threshold threshold;
  private final Terminal terminal;
  private final Names names;

  Examination(List<Case> cases, Threshold threshold, Terminal terminal) {
    this.cases = cases;
    this.threshold = threshold;
    this.terminal = terminal;
    names = new Names(cases.stream().map(Case::benchmark).toList());
  }

  /** Takes the number of modules that share the budget. */
  List<Comparison> run(int modules) throws IOException {
    screen();
    confirm(Inquiry.oddsToConvict(cases.stream().mapToInt(Case::suspects).sum(), modules));
    return cases.stream().map(Case::result).toList();
  }

  private void screen() throws IOException {
    int steps = (int) cases.stream().filter(Case::needsFork).count();
    Progress progress =
        new Progress(terminal, names, "Running " + Format.count(steps, "benchmark"), steps);
    for (Case each : cases) {
      each.screen();
      if (each.needsFork()) {
        progress.finished(
            each.benchmark(),
            each.isOpen() ? "needs a closer look" : each.result().verdict().label());
      }
    }
  }

  private void confirm(double oddsToConvict) throws IOException {
    List<Case> suspects =
        cases.stream()
            .filter(Case::isOpen)
            .sorted(Comparator.comparingDouble(Examination::ratio).reversed())
            .toList();
    String stage = "Taking a closer look at " + Format.count(suspects.size(), "benchmark");
    Progress progress = new Progress(terminal, names, stage, suspects.size());
    int regressions = 0;
    for (Case suspect : suspects) {
      if (regressions == REGRESSIONS_THAT_SETTLE_A_BUILD) {
        return;
      }
      for (int pairs = 1; suspect.isOpen(); pairs++) {
        suspect.confirmOnce(oddsToConvict);
        if (pairs % PAIRS_BETWEEN_SIGNS_OF_LIFE == 0 && suspect.isOpen()) {
          progress.stillAt(suspect.result(), threshold);
        }
      }
      Verdict verdict = suspect.result().verdict();
      regressions += verdict == Verdict.REGRESSED ? 1 : 0;
      progress.finished(suspect.benchmark(), verdict.label());
    }
  }

  private static double ratio(Case suspect) {
    Change change = suspect.result().time().change();
    return change == null ? 1 : change.ratio();
  }
}
