package dev.benchgate.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Stops one process and lets another go on. Java cannot send those signals, so a shell does. When
 * its input closes, however this JVM ends, it lets the stopped process go.
 */
public final class Freezer implements Closeable {
  private static final Path SHELL = Path.of("/bin/sh");
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final String SCRIPT =
      """
      trap '' HUP INT TERM PIPE
      while read -r stop go; do kill -STOP "$stop"; held=$stop; kill -CONT "$go"; done
      kill -CONT "$held"
      """;

  private final Child shell;
  private long held = -1;

  public Freezer() throws IOException {
    shell = Child.start(List.of(SHELL.toString(), "-c", SCRIPT), Path.of("/"));
  }

  public static boolean isAvailable() {
    return Files.isExecutable(SHELL);
  }

  /** It does not wait: the one process cannot go on before the other has been stopped. */
  public void swap(long stop, long go) throws IOException {
    if (stop != held) {
      held = stop;
      shell.input().write((stop + " " + go + "\n").getBytes(UTF_8));
      shell.input().flush();
    }
  }

  @Override
  public void close() throws IOException {
    try (shell) {
      shell.input().close();
      shell.await(PATIENCE);
    }
  }
}
