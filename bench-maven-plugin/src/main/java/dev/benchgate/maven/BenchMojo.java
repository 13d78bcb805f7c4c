package dev.benchgate.maven;

import dev.benchgate.baseline.BaselinePolicy;
import dev.benchgate.impact.Selection;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.Filter;
import dev.benchgate.model.Schedule;
import dev.benchgate.report.Terminal;
import dev.benchgate.store.OutputFolder;
import dev.benchgate.workflow.GateFailure;
import dev.benchgate.workflow.NothingToRun;
import dev.benchgate.workflow.Project;
import dev.benchgate.workflow.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.api.services.MessageBuilderFactory;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** The parameters that all goals share, and the one place where an outcome becomes Maven's. */
abstract class BenchMojo extends AbstractMojo {
  /**
   * A regular expression. Only benchmarks whose full name holds a match are run.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.include")
  private @Nullable String include;

  /**
   * A regular expression. Benchmarks whose full name holds a match are left out.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.exclude")
  private @Nullable String exclude;

  /**
   * Fails when a module that depends on JMH has fewer benchmarks than this, after filtering. Each
   * mode and each combination of parameters counts as one.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.minimumBenchmarks")
  private @Nullable String minimumBenchmarks;

  /**
   * {@code changed} measures only the benchmarks that a change can reach. {@code all} measures
   * every one.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.select", defaultValue = "changed")
  private String select;

  /**
   * {@code adaptive} warms up and measures for as long as a verdict needs. {@code annotated} keeps
   * the counts and durations of the Fork, Warmup and Measurement annotations.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.schedule", defaultValue = "adaptive")
  private String schedule;

  /**
   * The longest that one set-up or operation may take, as in {@code 30s}, {@code 5m} or {@code 1h}.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.timeout", defaultValue = "5m")
  private String timeout;

  /**
   * The JVM to measure: a JDK's home, or its {@code java}. By default it is the toolchain's, or
   * else Maven's.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.jvm")
  private @Nullable String jvm;

  /**
   * Arguments for the measured JVMs of both sides, apart by spaces. Quote one that holds a space.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.jvmArgs")
  private @Nullable String jvmArgs;

  /**
   * {@code auto} and {@code stored} compare with the stored baseline, and store one if there is
   * none. {@code none} only measures.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.baseline", defaultValue = "auto")
  private String baseline;

  /**
   * Where the stored baseline lives. Modules that are given the same folder get a subfolder each.
   *
   * @since 0.1.0
   */
  @Parameter(
      property = "bench.baselineDirectory",
      defaultValue = "${project.build.directory}/bench/baseline")
  private File baselineDirectory;

  /**
   * Where the reports go. Modules that are given the same folder get a subfolder each.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.outputDirectory", defaultValue = "${project.build.directory}/bench")
  private File outputDirectory;

  /**
   * Makes {@code check} fail when there is no baseline, except at a repository's first commit. By
   * default it is true on GitHub Actions, GitLab CI, Jenkins and Azure Pipelines.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.requireBaseline")
  private @Nullable String requireBaseline;

  /**
   * Skips the goal. {@code -DskipTests} does not.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.skip", defaultValue = "false")
  private String skip;

  @Parameter(defaultValue = "${maven.test.skip}", readonly = true)
  private boolean testsNotCompiled;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  @Inject private RepositorySystem repositories;
  @Inject private ToolchainManager toolchains;
  @Inject private MessageBuilderFactory messages;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    try {
      runOrPassOver();
    } catch (GateFailure e) {
      throw new MojoFailureException(e.getMessage());
    } catch (BenchException e) {
      throw refuse(String.valueOf(e.getMessage()), e);
    } catch (InvalidPathException e) {
      throw refuse(
          "A file name cannot be used: "
              + e.getMessage()
              + ". If it has accents, run Maven in a UTF-8 locale, such as LC_ALL=C.UTF-8.",
          e);
    } catch (IOException | UncheckedIOException e) {
      throw refuse("Cannot read, write or start something. Check its path and rights: " + e, e);
    }
  }

  abstract void run() throws IOException;

  /** Lets a goal bring the classes up to date, where Maven has not. */
  void compile() {}

  /** Lets a goal leave a record of why it could not do its job. */
  void refused(String problem) throws IOException {}

  private void runOrPassOver() throws IOException {
    reactor().declaration(project).applyExecutionsTo(this);
    if (Values.flag("skip", skip)) {
      getLog().info("Skipped, because bench.skip is true.");
      reactor().ranNothing(Optional.empty());
      return;
    }
    try {
      run();
    } catch (NothingToRun e) {
      String complaint = String.valueOf(e.getMessage());
      boolean filtered = e.why() == NothingToRun.Why.FILTERED_OUT;
      if (filtered && reactor().hasFilterOfItsOwn()) {
        throw new BenchException(complaint, e);
      }
      reactor().ranNothing(Optional.of(complaint));
      getLog()
          .info(
              "No benchmarks to run in this module"
                  + (filtered ? ": the filter matches none." : "."));
    }
  }

  private MojoExecutionException refuse(String problem, Exception cause) {
    MojoExecutionException refusal = new MojoExecutionException(problem, cause);
    try {
      refused(problem);
    } catch (IOException e) {
      refusal.addSuppressed(e);
    }
    return refusal;
  }

  final Settings settings() {
    return new Settings(
        new Filter(
            Values.given(include).map(text -> Values.pattern("include", text)),
            Values.given(exclude).map(text -> Values.pattern("exclude", text))),
        Values.given(minimumBenchmarks)
            .map(text -> Values.count("minimumBenchmarks", text))
            .orElse(0),
        Values.choice("select", select, Selection.Scope.class),
        Values.choice("schedule", schedule, Schedule.class),
        Values.duration("timeout", timeout),
        Values.given(jvm).map(project.getBasedir().toPath()::resolve),
        Values.arguments("jvmArgs", Values.given(jvmArgs).orElse("")),
        new BaselinePolicy(
            Values.choice("baseline", baseline, BaselinePolicy.Choice.class),
            reactor().baselineFolder(baselineDirectory),
            Values.given(requireBaseline).map(text -> Values.flag("requireBaseline", text))),
        output());
  }

  final OutputFolder output() {
    return reactor().outputFolder(outputDirectory);
  }

  final Project project() throws IOException {
    ProjectReader reader = new ProjectReader(session, project);
    if (testsNotCompiled) {
      reader.refuseUncompiledBenchmarks();
    }
    compile();
    return reader.read(repositories, toolchains);
  }

  final Reactor reactor() {
    return new Reactor(session, project, execution);
  }

  final Terminal terminal() {
    return new MavenTerminal(getLog(), messages);
  }
}
