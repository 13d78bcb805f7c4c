package dev.benchgate.impact;

import dev.benchgate.model.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files in a module's folder that a benchmark may read by their paths. */
public final class LooseFiles extends SimpleFileVisitor<Path> {
  /** Sources count through their classes, and a build's log is often written beside its POM. */
  private static final Pattern NO_INPUT =
      Pattern.compile("(?s).*\\.(java|kt|scala|groovy)|(.*/)?(pom\\.xml|\\.DS_Store)|[^/]*\\.log");

  private final Path module;
  private final List<Path> outputs;
  private final Map<String, String> hashes = new TreeMap<>();

  private LooseFiles(Path module, List<Path> outputs) {
    this.module = module;
    this.outputs = outputs;
  }

  /** A hash of their names and contents. It leaves out the given folders, which builds write to. */
  public static String fingerprint(Path module, List<Path> outputs) throws IOException {
    LooseFiles files = new LooseFiles(module, outputs.stream().map(Path::normalize).toList());
    Files.walkFileTree(module, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, files);
    Digest digest = new Digest();
    files.hashes.forEach((name, hash) -> digest.add(name).add(hash));
    return digest.hex();
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    String name = String.valueOf(folder.getFileName());
    boolean skipped =
        outputs.contains(folder.normalize())
            || name.startsWith(".")
            || name.equals("node_modules")
            || (name.equals("target") && Files.exists(folder.resolveSibling("pom.xml")));
    return skipped && !folder.equals(module)
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    String name = module.relativize(file).toString().replace(File.separatorChar, '/');
    if (attributes.isRegularFile() && !NO_INPUT.matcher(name).matches()) {
      try {
        hashes.put(name, Digest.of(file));
      } catch (IOException e) {
        return visitFileFailed(file, e);
      }
    }
    return FileVisitResult.CONTINUE;
  }

  /** A benchmark runs as the same user, so it cannot read that either. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException cause) {
    return FileVisitResult.CONTINUE;
  }
}
