package dev.benchgate.model;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The code of one side: its class path, with a hash of each entry's content. */
public record ClassPath(List<Entry> entries) {
  public enum Role {
    TEST_CLASSES,
    MAIN_CLASSES,
    JMH,
    DEPENDENCY;

    /** Whether the module's own benchmarks can live there. */
    public boolean isOwn() {
      return this == TEST_CLASSES || this == MAIN_CLASSES;
    }
  }

  /** A jar or a folder. */
  public record Entry(Role role, Path path, String hash) {
    public static Entry read(Role role, Path path) throws IOException {
      if (!Files.isDirectory(path)) {
        return new Entry(role, path, Digest.of(path));
      }
      Digest digest = new Digest();
      for (String name : filesIn(path)) {
        digest.add(name).add(Digest.of(path.resolve(name)));
      }
      return new Entry(role, path, digest.hex());
    }

    public String name() {
      return path.getFileName().toString();
    }

    /** Copies the entry, and makes sure that the copy is what was hashed. */
    public Entry copyTo(Path target) throws IOException {
      Files.createDirectories(target.getParent());
      if (Files.isDirectory(path)) {
        Files.createDirectories(target);
        for (String name : filesIn(path)) {
          Files.createDirectories(target.resolve(name).getParent());
          Files.copy(path.resolve(name), target.resolve(name));
        }
      } else {
        Files.copy(path, target);
      }
      Entry copy = read(role, target);
      if (!copy.hash.equals(hash)) {
        throw new BenchException(
            path
                + " changed during the run. Stop what writes there, such as an IDE, and run again.");
      }
      return copy;
    }
  }

  /** The files below a folder, as sorted resource names that are the same on every platform. */
  public static List<String> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          // macOS drops this file into any folder that a user looks at.
          .filter(file -> Files.isRegularFile(file) && !file.endsWith(".DS_Store"))
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }

  /** Equal exactly when two class paths hold the same bytes in the same order. */
  public String fingerprint() {
    Digest digest = new Digest();
    entries.forEach(entry -> digest.add(entry.role().name()).add(entry.hash()));
    return digest.hex();
  }

  public Optional<Entry> find(Role role) {
    return entries.stream().filter(entry -> entry.role() == role).findFirst();
  }

  /** This code on another side's JMH, whose version would otherwise be measured too. */
  public ClassPath withJmhOf(ClassPath other) {
    return new ClassPath(
        entries.stream()
            .map(entry -> entry.role() == Role.JMH ? other.find(Role.JMH).orElse(entry) : entry)
            .toList());
  }

  public boolean holds(Entry other) {
    return entries.stream().anyMatch(entry -> entry.hash().equals(other.hash()));
  }
}
