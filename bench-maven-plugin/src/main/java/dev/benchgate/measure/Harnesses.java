package dev.benchgate.measure;

import dev.benchgate.model.BenchException;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Digest;
import dev.benchgate.process.Child;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Generates harnesses in a child JVM, and keeps the latest by the hash of what made them. */
public final class Harnesses {
  private static final int KEPT = 6;
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Workspace workspace;
  private final Supplier<Path> jmhGenerator;
  private final Map<String, Harness> known = new HashMap<>();

  /** Takes the generator of the project's JMH version, which is fetched only on a cache miss. */
  public Harnesses(Workspace workspace, Supplier<Path> jmhGenerator) {
    this.workspace = workspace;
    this.jmhGenerator = jmhGenerator;
  }

  public Harness of(ClassPath classPath, Jvm jvm) throws IOException {
    String inputs = classPath.fingerprint() + jvm.home() + jvm.version() + jmhProperties(jvm);
    Harness harness = known.get(inputs);
    if (harness == null) {
      // Threads.MAX makes the catalogue depend on the machine.
      Digest key =
          new Digest()
              .add(inputs)
              .add(Digest.of(workspace.driver()))
              .add(String.valueOf(Runtime.getRuntime().availableProcessors()));
      Path folder = workspace.cache().resolve(Digest.shortened(key.hex()));
      if (!Files.exists(folder)) {
        Files.move(generate(classPath, jvm), folder, StandardCopyOption.ATOMIC_MOVE);
      }
      Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
      harness = Harness.read(folder);
      known.put(inputs, harness);
      forgetOldest();
    }
    return harness;
  }

  private Path generate(ClassPath classPath, Jvm jvm) throws IOException {
    Path output = Files.createTempDirectory(workspace.scratch(), "harness");
    List<Path> paths = new ArrayList<>(List.of(Files.createDirectory(output.resolve("classes"))));
    classPath.entries().forEach(entry -> paths.add(entry.path()));
    paths.addAll(List.of(jmhGenerator.get(), workspace.driver()));

    List<String> command = new ArrayList<>(List.of(jvm.executable().toString()));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-XX:TieredStopAtLevel=1"));
    command.addAll(jvm.argumentsForJmh());
    command.addAll(jmhProperties(jvm));
    command.addAll(jvm.classPathArguments(paths, workspace.scratch()));
    command.add("dev.benchgate.fork.Generator");
    try (Child child = Child.start(command, workspace.directory())) {
      DataOutputStream orders = new DataOutputStream(child.input());
      Wire.writeText(orders, output.toString());
      Wire.writeTexts(
          orders,
          classPath.entries().stream()
              .filter(entry -> entry.role().isOwn())
              .map(entry -> entry.path().toString())
              .toList());
      orders.flush();
      Optional<Child.Ending> ending = child.await(PATIENCE);
      if (ending.isEmpty()
          || !Files.exists(output.resolve("catalogue"))
          || ending.get().status() != 0) {
        throw new BenchException(
            "JMH cannot generate a harness for these benchmarks on %s. Correct what it reports:\n%s"
                .formatted(
                    jvm.version(),
                    ending
                        .map(Child.Ending::lastLines)
                        .orElse("It hung in a static initialiser.")));
      }
    }
    return output;
  }

  /** Properties such as {@code jmh.blackhole.mode} change the flags that JMH chooses. */
  private static List<String> jmhProperties(Jvm jvm) {
    return jvm.arguments().stream().filter(argument -> argument.startsWith("-Djmh.")).toList();
  }

  private void forgetOldest() throws IOException {
    List<Path> oldest;
    try (Stream<Path> folders = Files.list(workspace.cache())) {
      oldest =
          folders
              .sorted(Comparator.comparingLong((Path folder) -> -folder.toFile().lastModified()))
              .skip(Math.max(KEPT, known.size()))
              .toList();
    }
    for (Path folder : oldest) {
      // Moved first, so that a killed build never leaves half a harness in the cache.
      Path away = workspace.scratch().resolve("old-" + folder.getFileName());
      PathUtils.delete(Files.move(folder, away, StandardCopyOption.ATOMIC_MOVE));
    }
  }
}
