package dev.benchgate.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that one run writes. The folder may hold others, which are never touched. */
public record OutputFolder(Path path) {
  private static final String FORK_LOGS = "[0-9]*-{baseline,candidate}*.log";

  public Path comparison() {
    return path.resolve("comparison.json");
  }

  public Path jmhResult() {
    return path.resolve("jmh-result.json");
  }

  public Path summary() {
    return path.resolve("summary.md");
  }

  Path measurements() {
    return path.resolve("measurements.jsonl");
  }

  Path forkLogs() {
    return path.resolve("fork-logs");
  }

  /** Removes the last run's files, so that a run that dies cannot leave an old pass behind. */
  public void clear() throws IOException {
    for (Path file : List.of(comparison(), jmhResult(), summary(), measurements())) {
      Files.deleteIfExists(file);
    }
    if (Files.isDirectory(forkLogs())) {
      try (DirectoryStream<Path> logs = Files.newDirectoryStream(forkLogs(), FORK_LOGS)) {
        for (Path log : logs) {
          Files.delete(log);
        }
      }
    }
  }
}
