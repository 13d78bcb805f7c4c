package dev.benchgate.maven;

import dev.benchgate.gate.Gate;
import dev.benchgate.model.Threshold;
import dev.benchgate.workflow.Check;
import java.io.IOException;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Runs the baseline's and the current code's benchmarks in turns, writes the reports, and fails the
 * build on a regression. A first run stores the baseline.
 *
 * @since 0.1.0
 */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class CheckMojo extends BenchMojo {
  /**
   * The slowdown that fails the build, as in {@code 5%} or {@code 2.5%}. With {@code none},
   * slowdowns past 5% are only reported.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.threshold", defaultValue = "5%")
  private String threshold;

  /**
   * When {@code false}, a regression is reported and the build passes. A benchmark that throws,
   * hangs or crashes still fails it.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.failOnRegression", defaultValue = "true")
  private String failOnRegression;

  /**
   * When {@code true}, an inconclusive or incomparable benchmark fails the build.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.failOnInconclusive", defaultValue = "false")
  private String failOnInconclusive;

  /**
   * How long a module may measure, as in {@code 10m}. What is not settled by then is inconclusive.
   * Confirming a plain slowdown may overrun it.
   *
   * @since 0.1.0
   */
  @Parameter(property = "bench.timeBudget")
  private @Nullable String timeBudget;

  @Inject private LifecycleExecutor lifecycle;

  @Override
  void run() throws IOException {
    output().clear();
    check().run(project());
  }

  @Override
  void compile() {
    new Compilation(lifecycle, session, project, execution).ensure();
  }

  @Override
  void refused(String problem) throws IOException {
    Check.reportRefusal(problem, output());
  }

  Check check() {
    Threshold limit = Threshold.parse(threshold);
    return new Check(
        settings(),
        limit,
        new Gate(
            Values.flag("failOnRegression", failOnRegression) && limit.gates(),
            Values.flag("failOnInconclusive", failOnInconclusive)),
        reactor().gatedModules(),
        System.getenv(),
        Values.given(timeBudget).map(text -> Values.duration("timeBudget", text)),
        terminal());
  }
}
