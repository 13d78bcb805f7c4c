package dev.benchgate.workflow;

import dev.benchgate.compare.Calibration;
import dev.benchgate.measure.Contender;
import dev.benchgate.measure.Laboratory;
import dev.benchgate.model.Comparison;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.CalibrationReport;
import dev.benchgate.report.ConsoleReport;
import dev.benchgate.report.Terminal;
import dev.benchgate.store.OutputFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Compares the current code with itself. It neither reads nor stores a baseline. */
public record Calibrate(Settings settings, Terminal terminal) {
  @SuppressWarnings("try") // The lock is only held.
  public void run(Project project) throws IOException {
    try (MachineLock lock = Candidate.lockMachine(terminal)) {
      Candidate candidate = Candidate.prepare(project, settings, Optional.empty());
      Contender twin = candidate.stageOpponent('b', candidate.contender().classPath());
      // The last check's reports stay as they are.
      OutputFolder output = new OutputFolder(settings.output().path().resolve("calibration"));
      output.clear();
      Laboratory laboratory =
          candidate.laboratory(settings, ThreadLocalRandom.current().nextLong(), output);

      List<Calibration> calibrations = new ArrayList<>();
      List<Comparison> failed =
          candidate.withEachBenchmark(
              "Calibrating",
              terminal,
              benchmark ->
                  calibrations.add(
                      Calibration.of(
                          benchmark, laboratory.pairs(twin, candidate.contender(), benchmark))));
      if (!calibrations.isEmpty()) {
        CalibrationReport.print(calibrations, terminal);
      }
      if (!failed.isEmpty()) {
        throw new GateFailure(ConsoleReport.failures(failed));
      }
    }
  }
}
