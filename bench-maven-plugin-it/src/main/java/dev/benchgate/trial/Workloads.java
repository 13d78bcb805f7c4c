package dev.benchgate.trial;

import dev.benchgate.process.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;

/**
 * A copy of the workloads' project, for one tool to build.
 *
 * @param maven the command, without goals
 */
record Workloads(Cell.Tool tool, Path directory, List<String> maven) {
  private static final Duration PATIENCE = Duration.ofHours(3);

  /** Builds the copy once, so that no cell pays for downloads, and saves the gate's baseline. */
  static Workloads prepare(Cell.Tool tool, Path source, Path directory, List<String> maven)
      throws IOException {
    FileUtils.deleteDirectory(directory.toFile());
    FileUtils.copyDirectory(source.toFile(), directory.toFile());
    Workloads copy = new Workloads(tool, directory, maven);
    copy.build(tool == Cell.Tool.GATE ? List.of("package", "bench:save") : List.of("package"));
    return copy;
  }

  /** Gives the wall time of the whole build. */
  Duration run(Cell cell, Path output) throws IOException {
    Files.writeString(directory.resolve("src/test/resources/slowdown.txt"), cell.slowdown() + "\n");
    long start = System.nanoTime();
    String log =
        build(
            List.of(
                "verify",
                "-Dbench.select=all",
                "-Dbench.failOnRegression=false",
                "-Dbench.include=" + cell.group().className,
                "-Dbench.outputDirectory=" + Files.createDirectories(output)));
    Duration took = Duration.ofNanos(System.nanoTime() - start);
    Files.writeString(output.resolve("build.log"), log);
    return took;
  }

  private String build(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(maven);
    command.addAll(List.of("-DskipTests", "-P" + tool.name().toLowerCase(Locale.ROOT)));
    command.addAll(arguments);
    Child.Ending ending =
        Child.run(command, directory, PATIENCE)
            .orElseThrow(() -> new IOException(command + " did not end"));
    if (ending.status() != 0) {
      throw new IOException(command + " failed:\n" + ending.lastLines());
    }
    return ending.output();
  }
}
