package dev.benchgate.store;

import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Digest;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A stored baseline: a copy of a class path, and a manifest that names it. Entries are filed by
 * hash and the manifest moves in last, so a killed build leaves the old baseline or the new one.
 */
public record BaselineFolder(Path path) {
  private static final String ENTRY_FOLDERS = "[0-9a-f]".repeat(16);

  public boolean exists() {
    return Files.exists(manifest());
  }

  /** The module whose baseline this is, if there is one that can be read. */
  public Optional<String> owner() {
    try {
      return Optional.of(readManifest().module());
    } catch (IOException | BenchException leftToRead) {
      return Optional.empty();
    }
  }

  /** Empty when no baseline was ever stored here. Every byte of one that was is checked. */
  public Optional<Baseline> read() throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new BenchException(
          "bench.baselineDirectory " + path + " is a file: give a folder, or move the file away.");
    }
    if (!Files.exists(manifest())) {
      if (!entryFolders().isEmpty() && !Files.exists(firstWriteMarker())) {
        throw damaged("baseline.json is missing");
      }
      return Optional.empty();
    }
    Manifest manifest = readManifest();
    Baseline baseline = manifest.toBaseline(this::place);
    if (!baseline.classPath().fingerprint().equals(manifest.fingerprint())) {
      throw damaged("the class path in baseline.json does not match its fingerprint");
    }
    for (ClassPath.Entry entry : baseline.classPath().entries()) {
      if (!isIntact(entry.path(), entry)) {
        throw damaged(path.relativize(entry.path()) + " is missing or has been changed");
      }
    }
    return Optional.of(baseline);
  }

  public void write(Baseline baseline) throws IOException {
    Files.createDirectories(path);
    if (!Files.exists(manifest())) {
      Files.writeString(firstWriteMarker(), "");
    }
    Manifest manifest = Manifest.of(baseline);
    Set<Path> used = new HashSet<>();
    for (int i = 0; i < manifest.classPath().size(); i++) {
      ClassPath.Entry entry = baseline.classPath().entries().get(i);
      Path copy = place(manifest.classPath().get(i));
      used.add(copy.getParent());
      if (!isIntact(copy, entry)) {
        delete(copy);
        entry.copyTo(copy);
      }
    }
    Json.write(manifest(), manifest);
    Files.deleteIfExists(firstWriteMarker());
    for (Path folder : entryFolders()) {
      if (!used.contains(folder)) {
        delete(folder);
      }
    }
  }

  private Manifest readManifest() throws IOException {
    try {
      JsonNode tree = Json.MAPPER.readTree(Files.readAllBytes(manifest()));
      JsonNode version = tree.path("formatVersion");
      if (!version.isIntegralNumber() || version.asDouble() < 1) {
        throw damaged("baseline.json has no formatVersion");
      }
      if (version.asDouble() > Manifest.FORMAT_VERSION) {
        throw new BenchException(
            ("The baseline in %s is from a newer plugin: it has format %s, and this version reads"
                    + " up to %s. Upgrade bench-maven-plugin, or replace the baseline by running"
                    + " the goal bench:save on the code to compare with.")
                .formatted(path, version, Manifest.FORMAT_VERSION));
      }
      return Json.MAPPER.treeToValue(tree, Manifest.class);
    } catch (JacksonException e) {
      String problem =
          String.valueOf(e.getCause() == null ? e.getMessage() : e.getCause().getMessage());
      throw damaged(
          "baseline.json cannot be read (" + problem.lines().findFirst().orElse("") + ")");
    }
  }

  private BenchException damaged(String how) {
    return new BenchException(
        ("The baseline in %s is damaged: %s. Restore that folder, or replace the baseline by"
                + " running the goal bench:save on the code to compare with.")
            .formatted(path, how));
  }

  private static boolean isIntact(Path copy, ClassPath.Entry entry) throws IOException {
    return Files.exists(copy)
        && ClassPath.Entry.read(entry.role(), copy).hash().equals(entry.hash());
  }

  private static void delete(Path tree) throws IOException {
    if (Files.exists(tree)) {
      PathUtils.delete(tree, StandardDeleteOption.OVERRIDE_READ_ONLY);
    }
  }

  private List<Path> entryFolders() throws IOException {
    List<Path> folders = new ArrayList<>();
    if (Files.isDirectory(entries())) {
      try (DirectoryStream<Path> found = Files.newDirectoryStream(entries(), ENTRY_FOLDERS)) {
        found.forEach(folders::add);
      }
    }
    return folders;
  }

  private Path place(Manifest.Item item) {
    return entries().resolve(Digest.shortened(item.sha256())).resolve(item.name());
  }

  private Path entries() {
    return path.resolve("classpath");
  }

  private Path manifest() {
    return path.resolve("baseline.json");
  }

  /** Tells a first write that was cut short from a baseline that has lost its manifest. */
  private Path firstWriteMarker() {
    return path.resolve("baseline.incomplete");
  }
}
