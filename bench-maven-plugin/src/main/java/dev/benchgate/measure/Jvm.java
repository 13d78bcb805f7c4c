package dev.benchgate.measure;

import static java.util.stream.Collectors.joining;

import dev.benchgate.model.BenchException;
import dev.benchgate.model.Digest;
import dev.benchgate.model.Secrets;
import dev.benchgate.process.Child;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JVM that has been seen to start with the configured arguments.
 *
 * @param feature the release of Java, as in 25
 */
public record Jvm(Path executable, Path home, int feature, String version, List<String> arguments) {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /**
   * Starts the JVM once, to learn what it is.
   *
   * @param location a {@code java} executable or a Java home
   * @param subject where the user named it
   */
  public static Jvm probe(Path location, String subject, List<String> arguments, Path directory)
      throws IOException {
    Path executable = executableAt(location, subject);
    List<String> command = new ArrayList<>(List.of(executable.toString()));
    command.addAll(arguments);
    command.addAll(List.of("-XshowSettings:properties", "-version"));
    Child.Ending ending =
        Child.run(command, directory, PATIENCE)
            .orElseThrow(() ->
                new BenchException(
                    executable
                        + " did not start within a minute. Remove what it waits for, such as a"
                        + " debugger, from bench.jvmArgs."));
    if (ending.status() != 0 && !arguments.isEmpty()) {
      throw new BenchException(
          "%s does not start with bench.jvmArgs \"%s\". Correct them.\n%s"
              .formatted(
                  executable,
                  String.join(" ", Secrets.masked(arguments)),
                  Secrets.maskedLines(ending.lastLines())));
    }
    UnaryOperator<String> property =
        name ->
            Pattern.compile("(?m)^\\s*" + Pattern.quote(name) + " = (.+)$")
                .matcher(ending.output())
                .results()
                .map(match -> match.group(1).strip())
                .findFirst()
                .orElseThrow(() ->
                    new BenchException(
                        "%s \"%s\" is not a JVM: give a JDK's home or its bin/java."
                            .formatted(subject, location)));
    return new Jvm(
        executable,
        Path.of(property.apply("java.home")),
        Integer.parseInt(property.apply("java.specification.version").replaceFirst("^1\\.", "")),
        property.apply("java.vm.name") + " " + property.apply("java.runtime.version"),
        arguments);
  }

  private static Path executableAt(Path location, String subject) {
    return Stream.of(location, location.resolve("bin/java"))
        .flatMap(path -> Stream.of(path, Path.of(path + ".exe")))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .findFirst()
        .orElseThrow(() ->
            new BenchException(
                "%s \"%s\" does not exist or is not a JVM: give a JDK's home or its bin/java."
                    .formatted(subject, location)));
  }

  /** The version and the arguments, fit to be shown and stored. */
  public String description() {
    return (version + " " + String.join(" ", Secrets.masked(arguments))).strip();
  }

  /** JMH uses {@code sun.misc.Unsafe}, and the JVM's warning would bury what a fork prints. */
  List<String> argumentsForJmh() {
    return feature >= 24 ? List.of("--sun-misc-unsafe-memory-access=allow") : List.of();
  }

  /**
   * The arguments that set a class path. From Java 9 on it goes through a file, because a command
   * line is too short for it on Windows.
   */
  List<String> classPathArguments(List<Path> classPath, Path scratch) throws IOException {
    String joined = classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
    if (feature < 9) {
      return List.of("-cp", joined);
    }
    Path file = scratch.resolve(Digest.shortened(new Digest().add(joined).hex()) + ".args");
    if (!Files.exists(file)) {
      String quoted = '"' + joined.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
      Files.writeString(
          file, "-cp " + quoted, Charset.forName(System.getProperty("native.encoding")));
    }
    return List.of("@" + file);
  }
}
