package dev.benchgate.impact;

import static dev.benchgate.impact.Archive.CLASS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Tells a side's benchmarks from the code that they measure. Benchmark code is the whole test
 * folder, and the benchmark and state classes of the main folder with the classes nested in them.
 */
public final class BenchmarkCode {

  private static final List<String> MARKS =
      List.of("Lorg/openjdk/jmh/annotations/Benchmark;", "Lorg/openjdk/jmh/annotations/State;");

  /** JMH's annotation processor lists every benchmark there, and the plugin has its own lists. */
  static final Set<String> PROCESSOR_OUTPUT =
      Set.of("META-INF/BenchmarkList", "META-INF/CompilerHints");

  private final Map<String, Path> all = new TreeMap<>();
  private final Map<String, String> hashes = new HashMap<>();
  private final String productionHash;

  public BenchmarkCode(ClassPath classPath, List<Benchmark> benchmarks) throws IOException {
    Digest production = new Digest();
    for (ClassPath.Entry entry : classPath.entries()) {
      if (!entry.role().isOwn()) {
        production.add(entry.hash());
        continue;
      }
      boolean isMain = entry.role() == ClassPath.Role.MAIN_CLASSES;
      List<String> names = ClassPath.filesIn(entry.path());
      Set<String> nests = isMain ? benchmarkNests(entry.path(), names, benchmarks) : Set.of();
      for (String name : names) {
        Path file = entry.path().resolve(name);
        if (!isMain || nests.contains(nestOf(name))) {
          all.putIfAbsent(name, file);
        } else if (!PROCESSOR_OUTPUT.contains(name)) {
          production.add(name).add(Digest.of(file));
        }
      }
    }
    productionHash = production.hex();
  }

  String productionHash() {
    return productionHash;
  }

  /** Covers the benchmark code that a class refers to, however indirectly, and test resources. */
  String hashOf(String className) throws IOException {
    if (!hashes.containsKey(className)) {
      SortedMap<String, byte[]> reached = new TreeMap<>();
      Deque<String> pending = new ArrayDeque<>(List.of(fileOf(className)));
      all.keySet().stream()
          .filter(name -> !name.endsWith(CLASS) && !PROCESSOR_OUTPUT.contains(name))
          .forEach(pending::add);
      while (!pending.isEmpty()) {
        String name = pending.pop();
        Path file = all.get(name);
        if (file != null && !reached.containsKey(name)) {
          reached.put(
              name, name.endsWith(CLASS) ? code(file, pending) : Digest.of(file).getBytes(UTF_8));
        }
      }
      Digest digest = new Digest();
      reached.forEach((name, bytes) -> digest.add(name).add(bytes));
      hashes.put(className, digest.hex());
    }
    return requireNonNull(hashes.get(className));
  }

  /** A class path on which these benchmarks run against another side's production code. */
  public ClassPath lendTo(ClassPath borrower, Path folder) throws IOException {
    for (Map.Entry<String, Path> file : all.entrySet()) {
      Path copy = folder.resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.copy(file.getValue(), copy);
    }
    return new ClassPath(
        Stream.concat(
                Stream.of(ClassPath.Entry.read(ClassPath.Role.TEST_CLASSES, folder)),
                borrower.entries().stream()
                    .filter(entry -> entry.role() != ClassPath.Role.TEST_CLASSES))
            .toList());
  }

  /** A class without its line numbers. The classes that it names are added to {@code pending}. */
  private byte[] code(Path file, Deque<String> pending) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Remapper listener =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String internalName) {
            pending.add(internalName + CLASS);
            return internalName;
          }
        };
    try {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(bytes).accept(new ClassRemapper(writer, listener), ClassReader.SKIP_DEBUG);
      return writer.toByteArray();
    } catch (IllegalArgumentException tooNewForAsm) {
      pending.addAll(all.keySet());
      return bytes;
    }
  }

  private static Set<String> benchmarkNests(
      Path folder, List<String> names, List<Benchmark> benchmarks) throws IOException {
    Set<String> nests = new HashSet<>();
    benchmarks.forEach(benchmark -> nests.add(nestOf(fileOf(benchmark.className()))));
    for (String name : names) {
      if (name.endsWith(CLASS)) {
        String bytes = Files.readString(folder.resolve(name), ISO_8859_1);
        if (MARKS.stream().anyMatch(bytes::contains)) {
          nests.add(nestOf(name));
        }
      }
    }
    return nests;
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + CLASS;
  }

  private static String nestOf(String file) {
    return file.replaceFirst("\\$[^/]*\\.class$", CLASS);
  }
}
