package dev.benchgate.report;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Failure;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One comparison as text. A value that was not measured is empty.
 *
 * @param detail the lines of a failure's stack trace or output
 */
record Row(
    String name,
    String fullName,
    String baseline,
    String candidate,
    String change,
    String interval,
    String bytes,
    Verdict verdict,
    boolean blocking,
    List<String> notes,
    List<String> detail) {

  static Row of(Comparison comparison, Names names, Threshold threshold, boolean blocking) {
    Benchmark benchmark = comparison.benchmark();
    String member = comparison.member() == null ? "" : ", method " + comparison.member();
    Change change = comparison.time().change();
    Failure failure = comparison.failure();
    return new Row(
        names.of(benchmark) + member,
        names.full(benchmark) + member,
        score(comparison, comparison.time().baseline()),
        score(comparison, comparison.time().candidate()),
        change == null ? "" : Format.change(change.ratio(), threshold),
        change == null
            ? ""
            : Format.change(change.low(), threshold)
                + " to "
                + Format.change(change.high(), threshold),
        bytes(comparison.allocation()),
        comparison.verdict(),
        blocking,
        comparison.explanation(),
        failure == null ? List.of() : Format.plainLines(failure.detail()));
  }

  private static String score(Comparison comparison, @Nullable Cost cost) {
    if (cost == null) {
      return "";
    }
    Mode mode = comparison.benchmark().id().mode();
    Cost shared = Objects.requireNonNullElse(comparison.time().candidate(), cost);
    return Format.score(cost, mode, Format.unitFor(shared, mode, comparison.benchmark().unit()));
  }

  private static String bytes(@Nullable Finding<Allocation> finding) {
    if (finding == null || finding.candidate() == null) {
      return "";
    }
    boolean moved = finding.verdict() == Verdict.REGRESSED || finding.verdict() == Verdict.IMPROVED;
    return (moved && finding.baseline() != null ? Format.bytes(finding.baseline()) + " -> " : "")
        + Format.bytes(finding.candidate());
  }
}
