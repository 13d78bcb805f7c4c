package dev.benchgate.workflow;

import static java.util.stream.Collectors.toSet;

import dev.benchgate.git.Git;
import dev.benchgate.impact.LooseFiles;
import dev.benchgate.measure.Contender;
import dev.benchgate.measure.Harnesses;
import dev.benchgate.measure.Jvm;
import dev.benchgate.measure.Jvms;
import dev.benchgate.measure.Laboratory;
import dev.benchgate.measure.Workspace;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Side;
import dev.benchgate.model.Verdict;
import dev.benchgate.process.MachineLock;
import dev.benchgate.report.Format;
import dev.benchgate.report.Names;
import dev.benchgate.report.Progress;
import dev.benchgate.report.Terminal;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.store.MeasurementLog;
import dev.benchgate.store.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;

/** The current code, laid out and ready to run, with the benchmarks that the user chose. */
record Candidate(
    String module,
    List<Path> outputs,
    Workspace workspace,
    Jvms jvms,
    Harnesses harnesses,
    Contender contender,
    List<Benchmark> benchmarks) {

  /** Everything that can be refused before the first fork is refused here. */
  static Candidate prepare(Project project, Settings settings, Optional<Baseline> baseline)
      throws IOException {
    Path directory = project.directory();
    Jvm jvm =
        Jvm.probe(
            settings.jvm().orElse(project.defaultJvm()),
            settings.jvm().isPresent() ? "bench.jvm" : "The toolchain's JVM",
            settings.jvmArgs(),
            directory);
    Jvms jvms = new Jvms(jvm, settings.jvm().isPresent(), directory);
    Workspace workspace =
        Workspace.create(directory, project.buildDirectory().resolve("bench-work"));
    Harnesses harnesses = new Harnesses(workspace, project.jmhGenerator());

    ClassPath code = project.classPath();
    ClassPath old = baseline.map(stored -> stored.classPath().withJmhOf(code)).orElse(code);
    List<ClassPath.Entry> shared = code.entries().stream().filter(old::holds).toList();
    Contender contender = Contender.stage(Side.CANDIDATE, 'c', code, shared, workspace);

    List<Benchmark> benchmarks =
        choose(harnesses.of(contender.classPath(), jvm).benchmarks(), settings);
    for (Benchmark benchmark : benchmarks) {
      jvms.of(benchmark);
    }
    List<Path> outputs =
        List.of(
            project.buildDirectory(),
            settings.baseline().folder().path(),
            settings.output().path());
    return new Candidate(
        project.name(), outputs, workspace, jvms, harnesses, contender, benchmarks);
  }

  private static List<Benchmark> choose(List<Benchmark> all, Settings settings) {
    List<Benchmark> chosen = all.stream().filter(settings.filter()::accepts).toList();
    if (chosen.isEmpty() && !all.isEmpty() && settings.minimumBenchmarks() == 0) {
      throw new NothingToRun(
          NothingToRun.Why.FILTERED_OUT,
          "%s matches no benchmark. Correct it to fit names such as %s."
              .formatted(settings.filter(), all.getFirst().id().name()));
    }
    if (chosen.size() < settings.minimumBenchmarks()) {
      throw new BenchException(
          "Found %s%s, but bench.minimumBenchmarks is %s. Bring the others back, or lower it."
              .formatted(
                  Format.count(chosen.size(), "benchmark"),
                  chosen.size() < all.size() ? " under " + settings.filter() : "",
                  settings.minimumBenchmarks()));
    }
    BaselineFolder stored = settings.baseline().folder();
    if (chosen.isEmpty() && stored.exists()) {
      throw new BenchException(
          "No benchmarks were found, though this module has a baseline. Bring them back, or delete "
              + stored.path());
    }
    if (chosen.isEmpty()) {
      throw new NothingToRun(
          NothingToRun.Why.NO_BENCHMARKS,
          "No benchmarks were found. Add a @Benchmark method in src/test/java or src/main/java.");
    }
    return chosen;
  }

  static MachineLock lockMachine(Terminal terminal) throws IOException {
    return MachineLock.acquire(
        () -> terminal.info("Waiting for other benchmarks on this machine to finish."));
  }

  String jvm() {
    return jvms.usual().description();
  }

  String looseFiles() throws IOException {
    return LooseFiles.fingerprint(workspace.directory(), outputs);
  }

  Laboratory laboratory(Settings settings, long seed, OutputFolder output) throws IOException {
    Files.createDirectories(output.path());
    Laboratory.Setup setup = new Laboratory.Setup(settings.schedule(), settings.timeout(), seed);
    return new Laboratory(workspace, jvms, harnesses, setup, new MeasurementLog(output));
  }

  /** Lays out a form of the baseline. Takes a letter that no other contender has. */
  Contender stageOpponent(char place, ClassPath code) throws IOException {
    return Contender.stage(Side.BASELINE, place, code, contender.classPath().entries(), workspace);
  }

  /** Shows progress, and gives the benchmarks whose forks failed. */
  List<Comparison> withEachBenchmark(String stage, Terminal terminal, IOConsumer<Benchmark> work)
      throws IOException {
    Progress progress = new Progress(terminal, new Names(benchmarks), stage, benchmarks.size());
    List<Comparison> failed = new ArrayList<>();
    for (Benchmark benchmark : benchmarks) {
      try {
        work.accept(benchmark);
        progress.finished(benchmark, "works");
      } catch (ForkFailure failure) {
        failed.add(Comparison.failed(benchmark, failure.failure()));
        progress.finished(benchmark, Verdict.FAILED.label());
      }
    }
    return failed;
  }

  /** This code as a baseline, once all the chosen benchmarks have been seen to work. */
  Baseline asBaseline(Baseline.Source source) throws IOException {
    return new Baseline(
        module,
        source,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        new Git(workspace.directory()).head().orElse(null),
        jvm(),
        benchmarks.stream().map(Benchmark::id).collect(toSet()),
        looseFiles(),
        contender.classPath());
  }
}
