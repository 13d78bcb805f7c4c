package dev.benchgate.workflow;

import dev.benchgate.model.Baseline;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.ConsoleReport;
import dev.benchgate.report.Terminal;
import dev.benchgate.report.View;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Shows what {@link Check} would do, and runs no benchmark. */
public record Listing(Settings settings, Terminal terminal) {
  @SuppressWarnings("try") // The lock is only held.
  public void run(Project project) throws IOException {
    try (MachineLock lock = Candidate.lockMachine(terminal)) {
      Optional<Baseline> baseline = settings.baseline().find();
      Plan plan = Plan.of(Candidate.prepare(project, settings, baseline), baseline, settings);
      terminal.info(View.describe(baseline.orElse(null), Instant.now()));
      terminal.info("");
      ConsoleReport.printPlan(plan.assignments(), terminal);
    }
  }
}
