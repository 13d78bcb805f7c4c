package dev.benchgate.workflow;

import dev.benchgate.measure.Laboratory;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.Comparison;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.ConsoleReport;
import dev.benchgate.report.Terminal;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.store.OutputFolder;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Makes the current code the stored baseline, once its benchmarks have been seen to work. */
public record Save(Settings settings, Terminal terminal) {
  @SuppressWarnings("try") // The lock is only held.
  public void run(Project project) throws IOException {
    try (MachineLock lock = Candidate.lockMachine(terminal)) {
      Candidate candidate = Candidate.prepare(project, settings, Optional.empty());
      // The last check's reports stay as they are.
      OutputFolder aside = new OutputFolder(candidate.workspace().scratch());
      Laboratory laboratory = candidate.laboratory(settings, 0, aside);
      List<Comparison> failed =
          candidate.withEachBenchmark(
              "Trying", terminal, benchmark -> laboratory.tryOut(candidate.contender(), benchmark));
      if (!failed.isEmpty()) {
        throw new GateFailure("No baseline was saved, because " + ConsoleReport.failures(failed));
      }
      BaselineFolder folder = settings.baseline().folder();
      folder.write(candidate.asBaseline(Baseline.Source.SAVE));
      terminal.info("This code is now the baseline, in " + folder.path());
    }
  }
}
