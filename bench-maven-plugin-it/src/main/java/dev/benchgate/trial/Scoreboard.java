package dev.benchgate.trial;

import static java.util.Objects.requireNonNull;

import dev.benchgate.replay.Share;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The live counts of all finished cells, as Markdown tables. */
record Scoreboard(Results results) {
  /** Cells that are counted together. */
  private record Row(Cell.Machine machine, int slowdown, boolean heldOut) {
    static final Comparator<Row> ORDER =
        Comparator.comparing(Row::machine)
            .thenComparingInt(Row::slowdown)
            .thenComparing(Row::heldOut);

    List<String> labels() {
      return List.of(
          machine.name().toLowerCase(Locale.ROOT), slowdown + "%", heldOut ? "held out" : "tuning");
    }
  }

  String render() throws IOException {
    List<Cell> cells = results.finished();
    List<List<String>> gate = new ArrayList<>();
    gate.add(
        List.of(
            "Machine",
            "Slowdown",
            "Half",
            "Regressed",
            "Unchanged",
            "Inconclusive",
            "Interval holds",
            "Seconds each: small",
            "libraries"));
    rows(cells, Cell.Tool.GATE)
        .forEach((row, alike) -> gate.add(join(row.labels(), verdicts(row, alike))));

    List<List<String>> stock = new ArrayList<>();
    stock.add(
        join(
            List.of("Machine", "Slowdown", "Half"),
            Arrays.stream(StockRule.values()).map(rule -> rule.label).toList()));
    rows(cells, Cell.Tool.STOCK)
        .forEach((row, alike) -> stock.add(join(row.labels(), convictions(alike))));

    List<List<String>> speed = new ArrayList<>();
    speed.add(
        List.of("Machine", "Clean builds of", "Gate", "Stock, before and after", "Times sooner"));
    for (Cell.Machine machine : Cell.Machine.values()) {
      speed(cells, machine, "all workloads", group -> true).ifPresent(speed::add);
      speed(cells, machine, "the held-out half", Cell.Group::isHeldOut).ifPresent(speed::add);
      speed(cells, machine, "the libraries", Cell.Group::isLibraries).ifPresent(speed::add);
    }
    return String.join("\n", table(gate), table(stock), table(speed));
  }

  private static Map<Row, List<Cell>> rows(List<Cell> cells, Cell.Tool tool) {
    return cells.stream()
        .filter(cell -> cell.tool() == tool && cell.round() > 0)
        .collect(
            Collectors.groupingBy(
                cell -> new Row(cell.machine(), cell.slowdown(), cell.group().isHeldOut()),
                () -> new TreeMap<>(Row.ORDER),
                Collectors.toList()));
  }

  private List<String> verdicts(Row row, List<Cell> cells) {
    List<JsonNode> found =
        cells.stream().flatMap(cell -> results.comparisons(cell).stream()).toList();
    double truth = 1 + row.slowdown() / 100.0;
    List<String> columns = new ArrayList<>();
    for (String verdict : List.of("regressed", "unchanged", "inconclusive")) {
      columns.add(
          share(
              found.stream()
                  .map(each -> each.required("verdict").asString().equals(verdict))
                  .toList()));
    }
    columns.add(
        share(
            found.stream()
                .map(each ->
                    each.path("low").asDouble() <= truth && truth <= each.path("high").asDouble())
                .toList()));
    columns.add(secondsEach(cells, false));
    columns.add(secondsEach(cells, true));
    return columns;
  }

  /** The time of whole builds, over their benchmarks. */
  private String secondsEach(List<Cell> cells, boolean libraries) {
    List<Cell> chosen =
        cells.stream().filter(cell -> cell.group().isLibraries() == libraries).toList();
    int benchmarks = chosen.stream().mapToInt(cell -> results.comparisons(cell).size()).sum();
    return String.format(
        Locale.ROOT, "%.0f", chosen.stream().mapToDouble(results::seconds).sum() / benchmarks);
  }

  private List<String> convictions(List<Cell> cells) {
    List<String> columns = new ArrayList<>();
    for (StockRule rule : StockRule.values()) {
      List<Boolean> convicted = new ArrayList<>();
      for (Cell cell : cells) {
        Map<String, double[][]> before = results.iterations(cell.before());
        results
            .iterations(cell)
            .forEach((name, after) ->
                convicted.add(rule.convicts(requireNonNull(before.get(name)), after)));
      }
      columns.add(share(convicted));
    }
    return columns;
  }

  /** Stock JMH runs for fixed times, so its runs on either machine stand for both. */
  private Optional<List<String>> speed(
      List<Cell> cells, Cell.Machine machine, String label, Predicate<Cell.Group> chosen) {
    double gate =
        seconds(
            cells,
            chosen,
            cell ->
                cell.tool() == Cell.Tool.GATE && cell.machine() == machine && cell.slowdown() == 0);
    double stock = 2 * seconds(cells, chosen, cell -> cell.tool() == Cell.Tool.STOCK);
    if (Double.isNaN(gate + stock)) {
      return Optional.empty();
    }
    return Optional.of(
        List.of(
            machine.name().toLowerCase(Locale.ROOT),
            label,
            Math.round(gate) + " s",
            Math.round(stock) + " s",
            String.format(Locale.ROOT, "%.1f", stock / gate)));
  }

  /** The mean time of each group, added up. It is NaN until each has been run. */
  private double seconds(List<Cell> cells, Predicate<Cell.Group> groups, Predicate<Cell> chosen) {
    return Arrays.stream(Cell.Group.values())
        .filter(groups)
        .mapToDouble(group ->
            cells.stream()
                .filter(chosen)
                .filter(cell -> cell.group() == group)
                .mapToDouble(results::seconds)
                .average()
                .orElse(Double.NaN))
        .sum();
  }

  private static String share(List<Boolean> trials) {
    return new Share(Collections.frequency(trials, true), trials.size()).toString();
  }

  private static List<String> join(List<String> left, List<String> right) {
    return Stream.concat(left.stream(), right.stream()).toList();
  }

  private static String table(List<List<String>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEach(row -> text.append("| ").append(String.join(" | ", row)).append(" |\n"));
    return text.insert(text.indexOf("\n") + 1, "|---".repeat(rows.getFirst().size()) + "|\n")
        .toString();
  }
}
