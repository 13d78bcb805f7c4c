package dev.benchgate.report;

import dev.benchgate.compare.Calibration;
import dev.benchgate.model.Mode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What the build log shows of a calibration. */
public final class CalibrationReport {
  private CalibrationReport() {}

  /** Takes at least one. */
  public static void print(List<Calibration> calibrations, Terminal terminal) {
    Names names = new Names(calibrations.stream().map(Calibration::benchmark).toList());
    List<List<String>> cells = new ArrayList<>();
    cells.add(List.of("Benchmark", "Score", "Noise", "Smallest change", "Threshold"));
    for (Calibration each : calibrations) {
      Mode mode = each.benchmark().id().mode();
      cells.add(
          List.of(
              names.of(each.benchmark()),
              Format.score(
                  each.cost(), mode, Format.unitFor(each.cost(), mode, each.benchmark().unit())),
              Format.percent(each.noise()),
              Format.percent(each.detectable()),
              each.threshold() + (each.steady() ? "" : ", but it never ran at a steady speed")));
    }
    terminal.info("");
    Table.lines(cells, column -> column > 0).forEach(terminal::info);
    terminal.info("");
    terminal.info("Noise is how far two forks of the same code lie apart on this machine.");
    terminal.info(
        "A lower threshold raises no false alarms, but takes longer and leaves more inconclusive.");
    Calibration noisiest =
        Collections.max(calibrations, Comparator.comparingDouble(Calibration::noise));
    terminal.info("This suits them all, in the plugin's <configuration>:");
    terminal.info("  <threshold>" + noisiest.threshold() + "</threshold>");
  }
}
