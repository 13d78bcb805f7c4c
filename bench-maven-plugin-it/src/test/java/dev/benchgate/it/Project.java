package dev.benchgate.it;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A test project, as its verify script sees it: something to edit and to build again.
 *
 * <p>Every build is also held to the rule that only a successful {@code bench:save} changes a
 * baseline, and that a failing build stores none.
 */
public final class Project {
  private final Path directory;
  private final Maven maven;

  /** Takes the script's {@code binding.variables}. */
  public Project(Map<String, Object> script) throws IOException {
    this(Maven.path(script, "basedir"), Maven.of(script));
  }

  private Project(Path directory, Maven maven) {
    this.directory = directory;
    this.maven = maven;
  }

  /** The build that the invoker ran. Ask for it before the next one replaces its reports. */
  public Build firstBuild() throws IOException {
    return new Build(directory.resolve("build.log"), directory);
  }

  public Build passes(String... arguments) throws IOException, InterruptedException {
    return build(true, List.of(arguments));
  }

  public Build fails(String... arguments) throws IOException, InterruptedException {
    return build(false, List.of(arguments));
  }

  /** Starts a build that the caller must end. */
  public Process start(String... arguments) throws IOException {
    return maven.start(directory, nextLog(), List.of(arguments));
  }

  public Project withVariable(String name, String value) {
    return new Project(directory, maven.with(name, value));
  }

  /** Moves the POM, the sources and any output into a fresh folder beside this one. */
  public Project moveTo(String name) throws IOException {
    Path moved = directory.resolveSibling(name);
    FileUtils.deleteDirectory(moved.toFile());
    Files.createDirectory(moved);
    for (String part : List.of("pom.xml", "src", "target")) {
      Files.move(directory.resolve(part), moved.resolve(part));
    }
    return new Project(moved, maven);
  }

  public File file(String path) {
    return directory.resolve(path).toFile();
  }

  /** Replaces text in the Java source of that name, wherever in the project it is. */
  public void edit(String className, String before, String after) throws IOException {
    Path source = source(className);
    String text = Files.readString(source);
    if (!text.contains(before)) {
      throw new AssertionError(source + " does not hold " + before);
    }
    Files.writeString(source, text.replace(before, after));
  }

  private Path source(String className) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .filter(file -> file.endsWith(className + ".java"))
          .findFirst()
          .orElseThrow(() -> new AssertionError(directory + " has no class " + className));
    }
  }

  private Build build(boolean shouldPass, List<String> arguments)
      throws IOException, InterruptedException {
    Map<Path, Long> before = baseline();
    Path log = nextLog();
    Process process = maven.start(directory, log, arguments);
    boolean ended = process.waitFor(maven.timeout().toSeconds(), TimeUnit.SECONDS);
    process.destroyForcibly();
    Build build = new Build(log, directory);
    String subject = "mvn " + String.join(" ", arguments);
    if (!ended) {
      throw build.error(subject + " did not end");
    }
    if ((process.exitValue() == 0) != shouldPass) {
      throw build.error(subject + (shouldPass ? " should pass" : " should fail"));
    }
    boolean mayStore = shouldPass && (before.isEmpty() || arguments.contains("bench:save"));
    if (!mayStore && !baseline().equals(before)) {
      throw build.error(subject + " should leave the baseline as it was");
    }
    return build;
  }

  /** A checksum for each file of the stored baseline. */
  private Map<Path, Long> baseline() throws IOException {
    Map<Path, Long> checksums = new HashMap<>();
    File folder = file("target/bench/baseline");
    if (folder.exists()) {
      for (File file : FileUtils.listFiles(folder, null, true)) {
        checksums.put(file.toPath(), FileUtils.checksumCRC32(file));
      }
    }
    return checksums;
  }

  private Path nextLog() {
    return Stream.iterate(2, number -> number + 1)
        .map(number -> directory.resolve("build-" + number + ".log"))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }
}
