package dev.benchgate.maven;

import dev.benchgate.workflow.Save;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles the current code, runs each benchmark once to see that it works, and makes that code the
 * stored baseline.
 *
 * @since 0.1.0
 */
@Mojo(name = "save", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
public final class SaveMojo extends BenchMojo {
  @Override
  void run() throws IOException {
    new Save(settings(), terminal()).run(project());
  }
}
