package dev.benchgate.store;

import dev.benchgate.model.Allocation;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Failure;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Outcome;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes {@code comparison.json}, the verdicts for programs to read. */
public final class ComparisonFile {
  private static final int FORMAT_VERSION = 1;

  private ComparisonFile() {}

  public static void write(Outcome outcome, OutputFolder folder) throws IOException {
    ObjectNode root = root(outcome.passed());
    root.put("started", outcome.started().toString());
    root.put("seconds", (double) outcome.took().toMillis() / 1000);
    // Text, because JavaScript cannot hold every long.
    root.put("seed", Long.toString(outcome.seed()));
    root.put("threshold", outcome.threshold().gates() ? outcome.threshold().toString() : "none");
    root.put("jvm", outcome.jvm());
    if (outcome.baseline() != null) {
      root.set(
          "baseline",
          Json.MAPPER
              .<ObjectNode>valueToTree(Manifest.of(outcome.baseline()))
              .retain("source", "created", "revision", "jvm"));
    }
    root.putPOJO("notes", outcome.notes());
    ArrayNode rows = root.putArray("comparisons");
    for (Comparison comparison : outcome.comparisons()) {
      addTime(rows, comparison);
    }
    for (Comparison comparison : outcome.comparisons()) {
      if (comparison.allocation() != null) {
        add(rows, comparison, "alloc", comparison.allocation(), Allocation::bytes, "B/op");
      }
    }
    Json.write(folder.comparison(), root);
  }

  /** For a run that was refused, so that a script finds a failure and not a missing file. */
  public static void writeRefusal(String problem, OutputFolder folder) throws IOException {
    ObjectNode root = root(false).put("problem", problem);
    root.putArray("comparisons");
    Json.write(folder.comparison(), root);
  }

  private static ObjectNode root(boolean passed) {
    return Json.MAPPER
        .createObjectNode()
        .put("formatVersion", FORMAT_VERSION)
        .put("passed", passed);
  }

  private static void addTime(ArrayNode rows, Comparison comparison) {
    Mode mode = comparison.benchmark().id().mode();
    TimeUnit unit = comparison.benchmark().unit();
    ObjectNode row =
        add(
            rows,
            comparison,
            "time",
            comparison.time(),
            cost -> cost.score(mode, unit),
            Cost.scoreUnit(mode, unit));
    if (comparison.member() != null) {
      row.put("member", comparison.member());
    }
    Failure failure = comparison.failure();
    if (failure != null) {
      row.putObject("failure")
          .put("kind", failure.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'))
          .put("detail", failure.detail());
    }
    if (!comparison.explanation().isEmpty()) {
      row.put("message", String.join(" ", comparison.explanation()));
    }
  }

  private static <T> ObjectNode add(
      ArrayNode rows,
      Comparison comparison,
      String metric,
      Finding<T> finding,
      ToDoubleFunction<T> score,
      String unit) {
    BenchmarkId id = comparison.benchmark().id();
    ObjectNode row = rows.addObject().put("benchmark", id.name()).putPOJO("params", id.params());
    row.put("mode", id.mode().label()).put("threads", id.threads());
    row.put("metric", metric).put("verdict", finding.verdict().label());
    Change change = finding.change();
    if (change != null) {
      row.put("ratio", change.ratio()).put("low", change.low()).put("high", change.high());
      row.put("confidence", Change.CONFIDENCE);
    }
    row.put("pairs", change == null ? 0 : change.pairs());
    if (finding.baseline() != null) {
      row.put("baselineScore", score.applyAsDouble(finding.baseline()));
    }
    if (finding.candidate() != null) {
      row.put("candidateScore", score.applyAsDouble(finding.candidate())).put("unit", unit);
    }
    return row;
  }
}
