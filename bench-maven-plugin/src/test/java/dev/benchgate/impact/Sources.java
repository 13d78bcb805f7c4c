package dev.benchgate.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.openjdk.jmh.annotations.State;

/** Compiles classes of the package {@code shop}. */
final class Sources {
  private Sources() {}

  /** Takes each file's text by its name, and leaves the sources beside the output folder. */
  static void compile(Map<String, String> sources, Path classes) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-g", "-proc:none", "--release", "25"));
    arguments.addAll(
        List.of("-d", classes.toString(), "-cp", Locations.of(State.class).toString()));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = classes.resolveSibling(source.getKey() + ".java");
      arguments.add(Locations.write(file, "package shop; " + source.getValue()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .as("javac's status")
        .isZero();
  }
}
