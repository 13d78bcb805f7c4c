package dev.benchgate.maven;

import dev.benchgate.workflow.Listing;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles the current code, and lists its benchmarks with what {@code check} would do about each.
 *
 * @since 0.1.0
 */
@Mojo(name = "list", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
public final class ListMojo extends BenchMojo {
  @Override
  void run() throws IOException {
    new Listing(settings(), terminal()).run(project());
  }
}
