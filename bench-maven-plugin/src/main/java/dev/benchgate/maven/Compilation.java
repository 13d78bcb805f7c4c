package dev.benchgate.maven;

import dev.benchgate.model.BenchException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * Keeps {@code check} from judging stale classes. Declaring {@code @Execute} on it would compile a
 * second time in every {@code mvn verify}, so it compiles only when it is called alone.
 */
record Compilation(
    LifecycleExecutor lifecycle, MavenSession session, MavenProject project, MojoExecution check) {

  void ensure() {
    if (project.hasLifecyclePhase("test-compile")) {
      return;
    }
    if (check.getSource() != MojoExecution.Source.CLI) {
      throw new BenchException(
          "The goal is bound to %s, before the benchmarks are compiled: bind it to verify."
              .formatted(check.getLifecyclePhase()));
    }
    MojoExecution compiling =
        new MojoExecution(check.getMojoDescriptor().getPluginDescriptor().getMojo("list"));
    try {
      lifecycle.calculateForkedExecutions(compiling, session);
      lifecycle.executeForkedExecutions(compiling, session);
    } catch (Exception e) { // Ten checked exceptions with no common parent.
      throw new BenchException("The project does not compile. Correct this: " + e.getMessage(), e);
    }
  }
}
