package dev.benchgate.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/**
 * Maven gives another module of the build as a folder before {@code package}, and as a jar after.
 * Both sides must load it alike, so the folder stands in for a jar that holds nothing else.
 */
record Siblings(List<MavenProject> modules) {
  Path placeOf(Artifact dependency) throws IOException {
    Path file = dependency.getFile().toPath();
    String name = dependency.getGroupId() + ":" + dependency.getArtifactId();
    for (MavenProject module : modules) {
      if (Reactor.nameOf(module).equals(name) && Files.isRegularFile(file)) {
        boolean tests = "tests".equals(dependency.getClassifier());
        Path folder =
            Path.of(
                tests
                    ? module.getBuild().getTestOutputDirectory()
                    : module.getBuild().getOutputDirectory());
        return isPackingOf(file, folder) ? folder : file;
      }
    }
    return file;
  }

  private static boolean isPackingOf(Path jar, Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (entry.isDirectory()
            || name.equals(JarFile.MANIFEST_NAME)
            || name.startsWith("META-INF/maven/")) {
          continue;
        }
        File loose = folder.resolve(name).toFile();
        // Only a jar can hold classes for several releases of Java.
        if (name.startsWith("META-INF/versions/")
            || !loose.isFile()
            || FileUtils.checksumCRC32(loose) != entry.getCrc()) {
          return false;
        }
      }
      return true;
    }
  }
}
