package dev.benchgate.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code summary.md}. Users' text goes into code spans, where nothing renders or links. */
public final class MarkdownReport {
  private MarkdownReport() {}

  public static String render(View view) {
    List<String> blocks = new ArrayList<>();
    blocks.add("## Benchmarks " + (view.passed() ? "passed" : "failed") + ": " + view.tally());
    blocks.add(escaped(view.baseline()));
    blocks.add(table(view));
    for (View.Remark remark : view.remarks()) {
      blocks.add(
          remark.rows().stream().map(row -> code(row.name())).collect(joining(", "))
              + ": "
              + escaped(String.join(" ", remark.notes())));
      if (!remark.detail().isEmpty()) {
        blocks.add(fenced(remark.detail()));
      }
    }
    view.notes().forEach(note -> blocks.add(escaped(note)));
    return String.join("\n\n", blocks) + "\n";
  }

  public static String renderRefusal(String problem) {
    return "## Benchmarks failed: no verdict\n\n" + fenced(Format.plainLines(problem)) + "\n";
  }

  private static String table(View view) {
    List<Column> columns = view.columns();
    List<String> lines = new ArrayList<>();
    lines.add(line(columns, Column::heading));
    lines.add(line(columns, column -> column.isNumeric() ? "--:" : ":--"));
    for (Row row : view.rows()) {
      lines.add(line(columns, column -> cell(column, row)));
    }
    return String.join("\n", lines);
  }

  private static String cell(Column column, Row row) {
    if (column == Column.BENCHMARK) {
      return code(row.name()).replace("|", "\\|");
    }
    boolean stressed = column == Column.VERDICT && row.verdict().isWorrying();
    return stressed ? "**" + column.of(row) + "**" : column.of(row);
  }

  private static String line(List<Column> columns, Function<Column, String> cell) {
    return columns.stream().map(cell).collect(joining(" | ", "| ", " |"));
  }

  private static String code(String text) {
    String ticks = ticksAround(text, 1);
    String space = ticks.length() > 1 ? " " : "";
    return ticks + space + text + space + ticks;
  }

  private static String fenced(List<String> lines) {
    String text = String.join("\n", lines);
    String fence = ticksAround(text, 3);
    return fence + "\n" + text + "\n" + fence;
  }

  private static String ticksAround(String text, int fewest) {
    String ticks = "`".repeat(fewest);
    while (text.contains(ticks)) {
      ticks += "`";
    }
    return ticks;
  }

  /**
   * A word with {@code @} or {@code #} would notify a person or link an issue on a pull request.
   */
  private static String escaped(String prose) {
    return Pattern.compile("\\S+")
        .matcher(prose)
        .replaceAll(word ->
            Matcher.quoteReplacement(
                word.group().matches(".*([\\\\`*_\\[\\]<>|~&$@#]|://|www\\.).*")
                    ? code(word.group())
                    : word.group()));
  }
}
