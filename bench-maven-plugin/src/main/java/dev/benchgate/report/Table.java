package dev.benchgate.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Lays cells out in aligned columns. */
final class Table {
  private Table() {}

  /** The last column is not padded, so it may hold colour codes. */
  static List<String> lines(List<List<String>> cells, IntPredicate alignsRight) {
    int last = cells.getFirst().size() - 1;
    int[] widths = new int[last];
    for (List<String> row : cells) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : cells) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < last; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.append(alignsRight.test(column) ? padding + cell : cell + padding).append("  ");
      }
      lines.add(line + row.get(last));
    }
    return lines;
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
