package dev.benchgate.compare;

import dev.benchgate.model.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways that a question about time can end. */
enum Ruling {
  UNCHANGED(Verdict.UNCHANGED),
  IMPROVED(Verdict.IMPROVED),
  REGRESSED(Verdict.REGRESSED),
  TOO_CLOSE(
      "The change is too close to the limit for this much noise. A quieter machine, or a"
          + " bench.threshold above the interval, would settle it."),
  SOME_FORKS_SLOWER(
      "Most forks are no slower, but some of the candidate's are much slower. Look for what differs from run to run, such as inlining or the order of a hash table."),
  TOO_FEW_FORKS(
      "The declared forks are too few for this much noise. More in @Fork, or"
          + " bench.schedule=adaptive, would settle it."),
  NEVER_STEADY(
      "It never ran at a steady speed: the JIT compiler kept working, the heap kept growing, or the"
          + " speed kept drifting. A fixed heap (-Xms and -Xmx) or state that stops growing would"
          + " settle it."),
  OUT_OF_TIME(
      "The time ran out before it was settled. Raise bench.timeBudget, or run it alone with bench.include."),
  NOT_PURSUED(
      "It was not confirmed, because other regressions had settled the build. Fix those, or run it"
          + " alone with bench.include.");

  private final Verdict verdict;
  private final @Nullable String note;

  Ruling(Verdict verdict) {
    this.verdict = verdict;
    note = null;
  }

  Ruling(String whyInconclusive) {
    verdict = Verdict.INCONCLUSIVE;
    note = whyInconclusive;
  }

  Verdict verdict() {
    return verdict;
  }

  Optional<String> note() {
    return Optional.ofNullable(note);
  }
}
