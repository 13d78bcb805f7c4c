package dev.benchgate.workflow;

import dev.benchgate.measure.Laboratory;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Verdict;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.ConsoleReport;
import dev.benchgate.report.Format;
import dev.benchgate.report.Names;
import dev.benchgate.report.Progress;
import dev.benchgate.report.Terminal;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.store.OutputFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes the current code the stored baseline, once its benchmarks have been seen to work. */
public record Save(Settings settings, Terminal terminal) {
  @SuppressWarnings("try") // The lock is only held.
  public void run(Project project) throws IOException {
    try (MachineLock lock = Candidate.lockMachine(terminal)) {
      Candidate candidate = Candidate.prepare(project, settings, Optional.empty());
      List<Comparison> failed = tryOut(candidate);
      if (!failed.isEmpty()) {
        throw new GateFailure(
            "No baseline was saved, because %s failed:\n%s"
                .formatted(
                    Format.count(failed.size(), "benchmark"), ConsoleReport.failures(failed)));
      }
      BaselineFolder folder = settings.baseline().folder();
      folder.write(candidate.asBaseline(Baseline.Source.SAVE));
      terminal.info("This code is now the baseline, in " + folder.path());
    }
  }

  private List<Comparison> tryOut(Candidate candidate) throws IOException {
    // The last check's reports stay as they are.
    OutputFolder aside = new OutputFolder(candidate.workspace().scratch());
    Laboratory laboratory = candidate.laboratory(settings, 0, aside);
    List<Benchmark> benchmarks = candidate.benchmarks();
    String stage = "Trying " + Format.count(benchmarks.size(), "benchmark");
    Progress progress = new Progress(terminal, new Names(benchmarks), stage, benchmarks.size());
    List<Comparison> failed = new ArrayList<>();
    for (Benchmark benchmark : benchmarks) {
      try {
        laboratory.tryOut(candidate.contender(), benchmark);
        progress.finished(benchmark, "works");
      } catch (ForkFailure failure) {
        failed.add(Comparison.failed(benchmark, failure.failure()));
        progress.finished(benchmark, Verdict.FAILED.label());
      }
    }
    return failed;
  }
}
