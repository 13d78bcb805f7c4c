package dev.benchgate.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Outcome;
import dev.benchgate.model.Revision;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A run in words, from which every report is rendered. */
public final class View {
  /** Rows that share an explanation, which is then given once. */
  record Remark(List<Row> rows, List<String> notes, List<String> detail) {}

  private final Outcome outcome;
  private final List<Row> rows;

  public View(Outcome outcome) {
    this.outcome = outcome;
    Names names = new Names(outcome.comparisons().stream().map(Comparison::benchmark).toList());
    Set<BenchmarkId> blocking =
        outcome.blocking().stream().map(each -> each.benchmark().id()).collect(toSet());
    rows =
        outcome.comparisons().stream()
            .map(each ->
                Row.of(each, names, outcome.threshold(), blocking.contains(each.benchmark().id())))
            .toList();
  }

  /** The line that opens every report. */
  public static String describe(@Nullable Baseline baseline, Instant now) {
    if (baseline == null) {
      return "Baseline: none, so there is nothing to compare with.";
    }
    String source = baseline.source() == Baseline.Source.SAVE ? "bench:save" : "a first run";
    Duration age =
        baseline.created().isBefore(now)
            ? Duration.between(baseline.created(), now)
            : Duration.ZERO;
    StringBuilder line = new StringBuilder("Baseline: stored by " + source);
    line.append(' ').append(Format.duration(age)).append(" ago");
    Revision revision = baseline.revision();
    if (revision != null) {
      String commit = revision.commit();
      line.append(", from commit ").append(commit, 0, Math.min(commit.length(), 10));
      line.append(revision.branch() == null ? "" : " on " + revision.branch());
      line.append(revision.dirty() ? " with uncommitted changes" : "");
    }
    return Format.plain(line + ".");
  }

  String baseline() {
    return describe(outcome.baseline(), outcome.started());
  }

  boolean passed() {
    return outcome.passed();
  }

  Threshold threshold() {
    return outcome.threshold();
  }

  /** As in {@code 2 regressed, 12 unchanged}. */
  String tally() {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    rows.forEach(row -> counts.merge(row.verdict(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey().label())
        .collect(joining(", "));
  }

  String took() {
    return Format.duration(outcome.took());
  }

  List<Row> rows() {
    return rows;
  }

  /** The columns that have something to show. */
  List<Column> columns() {
    return Arrays.stream(Column.values())
        .filter(column -> rows.stream().anyMatch(row -> !column.of(row).isEmpty()))
        .toList();
  }

  List<Remark> remarks() {
    Map<List<List<String>>, List<Row>> alike = new LinkedHashMap<>();
    for (Row row : rows) {
      if (!row.notes().isEmpty()) {
        alike
            .computeIfAbsent(List.of(row.notes(), row.detail()), key -> new ArrayList<>())
            .add(row);
      }
    }
    return alike.values().stream()
        .map(same -> new Remark(same, same.getFirst().notes(), same.getFirst().detail()))
        .toList();
  }

  /** What holds for the whole run. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (columns().contains(Column.CHANGE)) {
      notes.add(
          "Change is in time per operation, so + is slower. "
              + (threshold().gates()
                  ? "The limit is +" + threshold() + "."
                  : "There is no limit."));
    }
    outcome.notes().forEach(note -> notes.add(Format.plain(note)));
    return notes;
  }
}
