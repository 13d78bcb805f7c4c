package dev.benchgate.gate;

import dev.benchgate.model.Comparison;
import dev.benchgate.model.Verdict;
import java.util.List;

/** The user's policy on verdicts. */
public record Gate(boolean failOnRegression, boolean failOnInconclusive) {
  /** The comparisons that fail the build. */
  public List<Comparison> blocking(List<Comparison> all) {
    boolean nothingCompared = all.stream().noneMatch(each -> each.verdict().compared());
    return all.stream().filter(each -> blocks(each.verdict(), nothingCompared)).toList();
  }

  private boolean blocks(Verdict verdict, boolean nothingCompared) {
    return switch (verdict) {
      case FAILED -> true;
      case REGRESSED -> failOnRegression;
      case INCONCLUSIVE -> failOnInconclusive;
      case INCOMPARABLE -> failOnInconclusive || nothingCompared;
      case NEW, REMOVED, UNCHANGED, IMPROVED, IDENTICAL -> false;
    };
  }
}
