package dev.benchgate.maven;

import dev.benchgate.workflow.Calibrate;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles the current code and compares it with itself. For each benchmark it shows this machine's
 * noise, the smallest change that the gate can detect, and a threshold for the POM.
 *
 * @since 0.1.0
 */
@Mojo(name = "calibrate", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
public final class CalibrateMojo extends BenchMojo {
  @Override
  void run() throws IOException {
    new Calibrate(settings(), terminal()).run(project());
  }
}
