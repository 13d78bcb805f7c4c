package dev.benchgate.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One Maven build of the trial, whose results have a folder of their own.
 *
 * @param slowdown in percent
 * @param round counts from 1. Stock JMH's run of the baseline is its round 0.
 */
record Cell(Tool tool, Machine machine, int slowdown, int round, Group group) {
  enum Tool {
    GATE,
    STOCK
  }

  enum Machine {
    QUIET,
    NOISY
  }

  /** Each is a class of workloads. */
  enum Group {
    SMALL_TUNING("SmallTuning"),
    LIBRARIES_TUNING("LibrariesTuning"),
    SMALL_HELD_OUT("SmallHeldOut"),
    LIBRARIES_HELD_OUT("LibrariesHeldOut");

    final String className;

    Group(String className) {
      this.className = className;
    }

    boolean isHeldOut() {
      return this == SMALL_HELD_OUT || this == LIBRARIES_HELD_OUT;
    }

    boolean isLibraries() {
      return this == LIBRARIES_TUNING || this == LIBRARIES_HELD_OUT;
    }
  }

  /** The cells of a step such as {@code gate:noisy:10:3}: tool, machine, slowdown and rounds. */
  static List<Cell> ofStep(String step) {
    if (!step.matches("(gate|stock):(quiet|noisy):\\d{1,3}:\\d{1,3}")) {
      throw new IllegalArgumentException(
          "The step \""
              + step
              + "\" is not TOOL:MACHINE:PERCENT:ROUNDS: write it as gate:noisy:10:1.");
    }
    String[] parts = step.toUpperCase(Locale.ROOT).split(":", -1);
    Tool tool = Tool.valueOf(parts[0]);
    List<Cell> cells = new ArrayList<>();
    for (int round = 1; round <= Integer.parseInt(parts[3]); round++) {
      for (Group group : Group.values()) {
        Cell cell =
            new Cell(tool, Machine.valueOf(parts[1]), Integer.parseInt(parts[2]), round, group);
        cells.addAll(tool == Tool.STOCK ? List.of(cell.before(), cell) : List.of(cell));
      }
    }
    return cells;
  }

  static Cell ofName(String name) {
    String[] parts = name.toUpperCase(Locale.ROOT).split("-", -1);
    return new Cell(
        Tool.valueOf(parts[0]),
        Machine.valueOf(parts[1]),
        Integer.parseInt(parts[2]),
        Integer.parseInt(parts[3]),
        Group.valueOf(parts[4]));
  }

  /** The run of stock JMH that this one is compared with. */
  Cell before() {
    return new Cell(Tool.STOCK, machine, 0, 0, group);
  }

  String name() {
    return "%s-%s-%s-%s-%s"
        .formatted(tool, machine, slowdown, round, group)
        .toLowerCase(Locale.ROOT);
  }
}
