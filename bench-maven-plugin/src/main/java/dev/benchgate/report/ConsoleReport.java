package dev.benchgate.report;

import dev.benchgate.impact.Assignment;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the build log shows. */
public final class ConsoleReport {
  private ConsoleReport() {}

  public static void print(View view, Path summary, Terminal terminal) {
    List<Column> columns = view.columns();
    List<List<String>> cells = new ArrayList<>();
    cells.add(columns.stream().map(Column::heading).toList());
    for (Row row : view.rows()) {
      cells.add(
          columns.stream()
              .map(c -> c == Column.VERDICT ? terminal.paint(row.verdict(), c.of(row)) : c.of(row))
              .toList());
    }
    terminal.info("");
    Table.lines(cells, column -> columns.get(column).isNumeric()).forEach(terminal::info);
    terminal.info("");

    for (View.Remark remark : view.remarks()) {
      // The failure's message explains the rows that fail the build.
      List<String> names =
          remark.rows().stream().filter(row -> !row.blocking()).map(Row::name).toList();
      if (!names.isEmpty()) {
        names.forEach(terminal::info);
        explanation(remark.notes(), remark.detail()).forEach(terminal::info);
        terminal.info("");
      }
    }
    view.notes().forEach(terminal::info);
    String verdict = "%s in %s. Report: %s".formatted(view.tally(), view.took(), summary);
    boolean worrying = view.rows().stream().anyMatch(row -> row.verdict().isWorrying());
    if (view.passed() && worrying) {
      terminal.warn(verdict);
    } else {
      terminal.info(verdict);
    }
  }

  /** Says all that matters, because it is all that {@code mvn -q} shows. */
  public static String failureMessage(View view, Path summary) {
    List<Row> blocking = view.rows().stream().filter(Row::blocking).toList();
    List<String> lines = new ArrayList<>();
    lines.add(Format.count(blocking.size(), "benchmark") + " did not pass the gate:");
    for (Row row : blocking) {
      String numbers =
          row.change().isEmpty()
              ? ""
              : " from %s to %s, %s (%s), limit +%s"
                  .formatted(
                      row.baseline(),
                      row.candidate(),
                      row.change(),
                      row.interval(),
                      view.threshold());
      lines.add(row.fullName() + ": " + row.verdict().label() + numbers);
      lines.addAll(explanation(row.notes(), row.detail()));
    }
    if (blocking.stream().anyMatch(row -> row.verdict() == Verdict.REGRESSED)) {
      lines.add("Undo the slowdown, or accept it as the new baseline with the goal bench:save.");
    }
    lines.add("Report: " + summary);
    return String.join("\n", lines);
  }

  /** For benchmarks that failed outside a comparison. */
  public static String failures(List<Comparison> failed) {
    Names names = new Names(failed.stream().map(Comparison::benchmark).toList());
    List<String> lines = new ArrayList<>();
    lines.add(Format.count(failed.size(), "benchmark") + " failed:");
    for (Comparison each : failed) {
      lines.add(names.full(each.benchmark()) + ": " + each.verdict().label());
      String detail = each.failure() == null ? "" : each.failure().detail();
      lines.addAll(explanation(each.explanation(), Format.plainLines(detail)));
    }
    return String.join("\n", lines);
  }

  public static void printPlan(List<Assignment> plan, Terminal terminal) {
    Names names = new Names(plan.stream().map(Assignment::benchmark).toList());
    List<List<String>> cells = new ArrayList<>();
    cells.add(List.of("Benchmark", "Mode", "What check would do"));
    for (Assignment each : plan) {
      Benchmark benchmark = each.benchmark();
      cells.add(
          List.of(
              names.full(benchmark),
              benchmark.id().mode().label(),
              Format.plain(each.explanation())));
    }
    Table.lines(cells, column -> false).forEach(terminal::info);
  }

  private static List<String> explanation(List<String> notes, List<String> detail) {
    return Stream.concat(
            notes.stream().map(note -> "  " + note), detail.stream().map(line -> "    " + line))
        .toList();
  }
}
