package dev.benchgate.measure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * The plugin's working files, all of which can be made again.
 *
 * @param directory the module's folder, in which every JVM runs
 * @param scratch emptied for each run
 * @param cache kept from run to run
 */
public record Workspace(Path directory, Path scratch, Path cache, Path driver) {
  public static Workspace create(Path directory, Path root) throws IOException {
    Path scratch = root.resolve("run");
    if (Files.exists(scratch)) {
      PathUtils.delete(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
    }
    Path driver = Files.createDirectories(scratch).resolve("bench-maven-plugin-driver.jar");
    PathUtils.copyFile(
        requireNonNull(Workspace.class.getResource("bench-maven-plugin-driver.jar")), driver);
    return new Workspace(
        directory, scratch, Files.createDirectories(root.resolve("harness")), driver);
  }
}
