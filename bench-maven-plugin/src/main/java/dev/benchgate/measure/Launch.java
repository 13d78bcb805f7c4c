package dev.benchgate.measure;

import dev.benchgate.model.Benchmark;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * All that it takes to start one fork.
 *
 * @param benchmark as this side declares it
 * @param jvmArgs the user's arguments, from the configuration and from {@code @Fork}
 * @param log for what the fork prints
 */
record Launch(
    Contender contender,
    Benchmark benchmark,
    Jvm jvm,
    List<String> jvmArgs,
    Harness harness,
    Workspace workspace,
    Duration timeout,
    Path log) {

  private static final String HINTS = "-XX:CompileCommandFile=";

  /** Not beside the reports, which get published: it holds the command line and the environment. */
  Path crashLog() {
    return workspace.scratch().resolve(PathUtils.getBaseName(log) + "-crash.log");
  }

  /** The classes whose place shows that the fork runs its own side's code, the benchmark first. */
  List<String> witnesses() {
    String own = benchmark.className().replace('.', '/') + ".class";
    return Stream.concat(Stream.of(own), contender.witnesses().stream()).toList();
  }

  /** A thread that is kept on one core would otherwise be told that there is only one. */
  boolean fixesProcessorCount() {
    return jvm.feature() >= 10;
  }

  List<String> command() throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(harness.classes()));
    contender.classPath().entries().forEach(entry -> classPath.add(entry.path()));
    classPath.add(workspace.driver());

    List<String> command = new ArrayList<>(List.of(jvm.executable().toString()));
    command.add("-XX:ErrorFile=" + crashLog().toString().replace("%", "%%"));
    if (fixesProcessorCount()) {
      command.add("-XX:ActiveProcessorCount=" + Runtime.getRuntime().availableProcessors());
    }
    command.addAll(jvm.argumentsForJmh());
    command.addAll(jvmArgs);
    command.addAll(harness.flags());
    if (Files.exists(harness.hints())) {
      command.add(HINTS + hints());
    }
    command.addAll(jvm.classPathArguments(classPath, workspace.scratch()));
    command.add("dev.benchgate.fork.Driver");
    return command;
  }

  /** A JVM reads one file of compiler commands, so the user's are joined with JMH's. */
  private Path hints() throws IOException {
    List<Path> own =
        jvmArgs.stream()
            .filter(argument -> argument.startsWith(HINTS))
            .map(argument -> workspace.directory().resolve(argument.substring(HINTS.length())))
            .filter(Files::isRegularFile)
            .toList();
    if (own.isEmpty()) {
      return harness.hints();
    }
    Path joined = workspace.scratch().resolve(contender.side().label().charAt(0) + ".hints");
    try (OutputStream out = Files.newOutputStream(joined)) {
      Files.copy(harness.hints(), out);
      for (Path file : own) {
        out.write('\n');
        Files.copy(file, out);
      }
    }
    return joined;
  }
}
