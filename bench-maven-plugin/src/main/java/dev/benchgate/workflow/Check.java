package dev.benchgate.workflow;

import dev.benchgate.baseline.BaselinePolicy;
import dev.benchgate.compare.Inquiry;
import dev.benchgate.gate.Gate;
import dev.benchgate.git.Git;
import dev.benchgate.impact.Assignment;
import dev.benchgate.measure.Contender;
import dev.benchgate.measure.Laboratory;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Outcome;
import dev.benchgate.model.Threshold;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.ConsoleReport;
import dev.benchgate.report.MarkdownReport;
import dev.benchgate.report.Terminal;
import dev.benchgate.report.View;
import dev.benchgate.store.ComparisonFile;
import dev.benchgate.store.JmhResultFile;
import dev.benchgate.store.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;

/**
 * Measures, compares, writes the reports, and then passes or throws {@link GateFailure}.
 *
 * @param modules how many modules of the build share the false-alarm budget
 */
public record Check(
    Settings settings,
    Threshold threshold,
    Gate gate,
    int modules,
    Map<String, String> environment,
    Optional<Duration> timeBudget,
    Terminal terminal) {

  @SuppressWarnings("try") // The lock is only held.
  public void run(Project project) throws IOException {
    Outcome outcome;
    try (MachineLock lock = Candidate.lockMachine(terminal)) {
      outcome = measure(project);
    }
    View view = new View(outcome);
    OutputFolder output = settings.output();
    ComparisonFile.write(outcome, output);
    JmhResultFile.write(outcome, output);
    Files.writeString(output.summary(), MarkdownReport.render(view));
    ConsoleReport.print(view, output.summary(), terminal);
    if (!outcome.passed()) {
      throw new GateFailure(ConsoleReport.failureMessage(view, output.summary()));
    }
  }

  /** Leaves reports that say why there is no verdict. */
  public static void reportRefusal(String problem, OutputFolder output) throws IOException {
    ComparisonFile.writeRefusal(problem, output);
    Files.writeString(output.summary(), MarkdownReport.renderRefusal(problem));
  }

  private Outcome measure(Project project) throws IOException {
    Instant started = Instant.now();
    long seed = ThreadLocalRandom.current().nextLong();
    Optional<Baseline> baseline = settings.baseline().find();
    Candidate candidate = Candidate.prepare(project, settings, baseline);
    if (baseline.isEmpty()) {
      settings.baseline().allowFirstRun(environment, new Git(project.directory()));
    }
    terminal.info(View.describe(baseline.orElse(null), started));

    Plan plan = Plan.of(candidate, baseline, settings);
    Laboratory laboratory = candidate.laboratory(settings, seed, settings.output());
    List<Case> cases =
        plan.assignments().stream().map(each -> open(each, plan, candidate, laboratory)).toList();
    BooleanSupplier timeIsUp =
        () -> timeBudget.filter(budget -> started.plus(budget).isBefore(Instant.now())).isPresent();
    List<Comparison> comparisons =
        new Examination(cases, threshold, timeIsUp, terminal).run(timeBudget.isPresent(), modules);
    List<Comparison> blocking = gate.blocking(comparisons);

    List<String> notes =
        baseline.isPresent()
            ? differencesNotMeasured(baseline.get(), candidate)
            : storeFirstRun(candidate, blocking.isEmpty(), project);
    return new Outcome(
        started,
        Duration.between(started, Instant.now()),
        seed,
        candidate.jvm(),
        baseline.orElse(null),
        threshold,
        comparisons,
        blocking,
        notes);
  }

  private Case open(Assignment assignment, Plan plan, Candidate candidate, Laboratory laboratory) {
    Benchmark benchmark = assignment.benchmark();
    Contender current = candidate.contender();
    return new Case(
        assignment,
        laboratory,
        current,
        form ->
            new Inquiry(
                benchmark,
                threshold,
                settings.schedule(),
                laboratory.pairs(plan.opponent(form), current, benchmark)));
  }

  private List<String> storeFirstRun(Candidate candidate, boolean passed, Project project)
      throws IOException {
    BaselinePolicy policy = settings.baseline();
    if (!policy.storesFirstRun()) {
      return List.of("No baseline was stored, because bench.baseline is none.");
    }
    if (!passed) {
      return List.of("No baseline was stored, because a benchmark failed.");
    }
    policy.folder().write(candidate.asBaseline(Baseline.Source.FIRST_RUN));
    List<String> notes = new ArrayList<>();
    notes.add("This code is now the baseline, in " + policy.folder().path());
    notes.add("The next run compares with it, and so does every run until bench:save replaces it.");
    if (policy.folder().path().startsWith(project.buildDirectory())) {
      notes.add("mvn clean deletes it. To keep it elsewhere, set bench.baselineDirectory.");
    }
    return List.copyOf(notes);
  }

  private static List<String> differencesNotMeasured(Baseline baseline, Candidate candidate) {
    List<String> notes = new ArrayList<>();
    if (!baseline.jvm().equals(candidate.jvm())) {
      notes.add(
          "The baseline was stored on %s. Both sides now run on %s, so that change is not measured."
              .formatted(baseline.jvm(), candidate.jvm()));
    }
    ClassPath code = candidate.contender().classPath();
    if (!code.find(ClassPath.Role.JMH).map(baseline.classPath()::holds).orElse(true)) {
      notes.add("The baseline was stored with another JMH. Both sides run the candidate's.");
    }
    return notes;
  }
}
