package dev.benchgate.impact;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;

/** Tells whether anything that a benchmark can use differs between the sides. */
public final class Impact implements Closeable {
  /** The JDK loads these by itself, as for a charset or a locale. JDBC has to be called first. */
  private static final Pattern JDK_SERVICE =
      Pattern.compile("META-INF/services/java\\.(?!sql\\.).*");

  private final Map<String, Archive> archives = new HashMap<>();
  private final Map<String, List<Reach>> reaches = new HashMap<>();
  private final Map<Exposure, Optional<String>> differences = new EnumMap<>(Exposure.class);
  private final List<String> unreadable = new ArrayList<>();
  private final Contents before;
  private final Contents now;
  private final boolean filesChanged;
  private final List<String> jvmArgs;
  private final Optional<String> jdkService;

  /** Takes whether the module's {@link LooseFiles} changed, and the configured JVM arguments. */
  public Impact(ClassPath baseline, ClassPath candidate, boolean filesChanged, List<String> jvmArgs)
      throws IOException {
    this.filesChanged = filesChanged;
    this.jvmArgs = jvmArgs;
    before = open(baseline);
    now = open(candidate);
    jdkService =
        archives.values().stream()
            .flatMap(archive -> archive.names().stream())
            .filter(JDK_SERVICE.asMatchPredicate())
            .findFirst();
  }

  /** Why a benchmark has to be measured. It is empty when all that it can use is the same. */
  Optional<String> on(Benchmark benchmark) {
    if (!unreadable.isEmpty()) {
      return Optional.of(unreadable.getFirst() + " cannot be read");
    }
    // What one side no longer has, such as an override or a fixture, is reached only on the other.
    List<Reach> sides =
        reaches.computeIfAbsent(
            benchmark.id().name(),
            name -> List.of(reachOf(benchmark, now), reachOf(benchmark, before)));
    return sides.stream()
        .flatMap(side -> side.parts().stream())
        .filter(this::differs)
        .findFirst()
        .map(part -> part.label() + " changed")
        .or(() -> sides.stream().flatMap(side -> unnamedChange(side).stream()).findFirst());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(archives.values().toArray(Closeable[]::new));
  }

  private Contents open(ClassPath classPath) throws IOException {
    List<Archive> opened = new ArrayList<>();
    for (ClassPath.Entry entry : classPath.entries()) {
      try {
        Archive known = archives.get(entry.hash());
        Archive archive = known == null ? new Archive(entry.path()) : known;
        archives.put(entry.hash(), archive);
        opened.add(archive);
      } catch (ZipException notAJar) {
        unreadable.add(entry.name());
      }
    }
    return new Contents(opened);
  }

  private Reach reachOf(Benchmark benchmark, Contents side) {
    Reach reach = Roots.reachOf(benchmark, side);
    jdkService.ifPresent(file -> reach.expose(Exposure.ANYTHING, file));
    Stream.of(benchmark.fork().leading(), jvmArgs, benchmark.fork().trailing())
        .flatMap(List::stream)
        .forEach(argument -> {
          reach.mention(argument.substring(argument.indexOf('=') + 1), "a JVM argument");
          if (argument.matches("(?s)(-javaagent|-agent|@).*")) {
            reach.expose(Exposure.ANYTHING, "a JVM argument");
          }
        });
    return reach;
  }

  private boolean differs(Part part) {
    return !before.home(part.type()).equals(now.home(part.type()))
        && !Arrays.equals(bytes(part, before), bytes(part, now));
  }

  private static byte[] bytes(Part part, Contents side) {
    return side.code(part.type()).map(code -> code.bytes(part)).orElse(new byte[0]);
  }

  private Optional<String> unnamedChange(Reach reach) {
    return differences
        .computeIfAbsent(reach.exposure(), this::firstDifference)
        .map(what -> what + " changed, and it may use that through " + reach.exposedBy());
  }

  private Optional<String> firstDifference(Exposure exposure) {
    if (exposure == Exposure.NONE) {
      return Optional.empty();
    }
    if (!sharedArchives(before, now).equals(sharedArchives(now, before))) {
      return Optional.of("the order of the class path");
    }
    return Stream.concat(now.archives().stream(), before.archives().stream())
        .filter(each -> !now.archives().contains(each) || !before.archives().contains(each))
        .flatMap(archive -> archive.names().stream())
        .distinct()
        .filter(name -> exposure == Exposure.ANYTHING || !name.endsWith(Archive.CLASS))
        .filter(name -> !BenchmarkCode.PROCESSOR_OUTPUT.contains(name))
        .filter(name -> !before.hashes(name).equals(now.hashes(name)))
        .findFirst()
        .or(() ->
            Optional.of("a file in the module's folder")
                .filter(file -> filesChanged && exposure.includes(Exposure.FILES)));
  }

  private static List<Archive> sharedArchives(Contents side, Contents other) {
    return side.archives().stream().filter(other.archives()::contains).toList();
  }
}
