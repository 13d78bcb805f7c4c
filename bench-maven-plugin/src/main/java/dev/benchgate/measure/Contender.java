package dev.benchgate.measure;

import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Side;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * The code that one side's forks run.
 *
 * @param harnessSource the class path that its harness is generated from
 * @param witnesses a class from each entry that is this side's own
 */
public record Contender(
    Side side, ClassPath classPath, ClassPath harnessSource, List<String> witnesses) {

  /**
   * Lays a side out in a folder of its own. Sides get paths of equal length, because even that can
   * move a score. A jar that both sides hold is used where the candidate has it.
   *
   * @param place one letter, which no other contender has
   */
  public static Contender stage(
      Side side, char place, ClassPath code, List<ClassPath.Entry> shared, Workspace workspace)
      throws IOException {
    List<ClassPath.Entry> staged = new ArrayList<>();
    List<String> witnesses = new ArrayList<>();
    for (ClassPath.Entry entry : code.entries()) {
      Optional<ClassPath.Entry> common =
          shared.stream()
              .filter(
                  other -> other.hash().equals(entry.hash()) && Files.isRegularFile(other.path()))
              .findFirst();
      if (common.isPresent()) {
        staged.add(new ClassPath.Entry(entry.role(), common.get().path(), entry.hash()));
      } else {
        Path folder = workspace.scratch().resolve("%c/%03d".formatted(place, staged.size()));
        ClassPath.Entry copy = entry.copyTo(folder.resolve(entry.name()));
        staged.add(copy);
        anyClassIn(copy.path()).ifPresent(witnesses::add);
      }
    }
    ClassPath classPath = new ClassPath(List.copyOf(staged));
    return new Contender(side, classPath, classPath, List.copyOf(witnesses));
  }

  /** This side's code under the harness of the side whose benchmarks it has borrowed. */
  public Contender withHarnessOf(Contender lender) {
    return new Contender(side, classPath, lender.harnessSource, witnesses);
  }

  /** Whether a class loader's URL points into this side's class path or into the JDK. */
  boolean owns(String url, Jvm jvm) throws IOException {
    if (url.startsWith("jrt:")) {
      return true;
    }
    String file = url.startsWith("jar:") ? url.substring(4, url.lastIndexOf("!/")) : url;
    if (!file.startsWith("file:")) {
      return false;
    }
    Path found = Path.of(URI.create(file)).toRealPath();
    for (ClassPath.Entry entry : classPath.entries()) {
      if (found.startsWith(entry.path().toRealPath())) {
        return true;
      }
    }
    return found.startsWith(jvm.home().toRealPath());
  }

  private static Optional<String> anyClassIn(Path entry) throws IOException {
    // A hyphen marks module-info and META-INF, which are not looked up as classes.
    Predicate<String> isClass = name -> name.endsWith(".class") && !name.contains("-");
    if (Files.isDirectory(entry)) {
      return ClassPath.filesIn(entry).stream().filter(isClass).findFirst();
    }
    try (ZipFile jar = new ZipFile(entry.toFile())) {
      return jar.stream().map(ZipEntry::getName).filter(isClass).findFirst();
    } catch (ZipException notAJar) {
      return Optional.empty();
    }
  }
}
