package dev.benchgate.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A child process whose output is always drained. Closing it leaves nothing of it running. */
public final class Child implements AutoCloseable {
  private static final int TAIL_BYTES = 64 << 10;
  private static final Duration LAST_OUTPUT = Duration.ofSeconds(1);

  private final Process process;
  private final Thread drain;
  private byte[] tail = new byte[0];

  private Child(Process process) {
    this.process = process;
    drain =
        Thread.ofPlatform().daemon().name("bench-output-" + process.pid()).unstarted(this::drain);
  }

  public static Child start(List<String> command, Path directory) throws IOException {
    return start(new ProcessBuilder(command).redirectErrorStream(true), directory);
  }

  private static Child start(ProcessBuilder builder, Path directory) throws IOException {
    Child child = new Child(builder.directory(directory.toFile()).start());
    child.drain.start();
    return child;
  }

  /** How a command ended. */
  public record Ending(int status, String output) {
    /** As much of the output as a message has room for. */
    public String lastLines() {
      List<String> lines = output.strip().lines().toList();
      return String.join("\n", lines.subList(Math.max(0, lines.size() - 30), lines.size()));
    }
  }

  /** Runs a command that takes no input. It is empty when the command did not end in time. */
  public static Optional<Ending> run(List<String> command, Path directory, Duration patience)
      throws IOException {
    return start(command, directory).runToEnd(patience);
  }

  /** Like {@link #run}, but without standard error, whose warnings are no part of an answer. */
  public static Optional<Ending> ask(List<String> command, Path directory, Duration patience)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    return start(builder, directory).runToEnd(patience);
  }

  private Optional<Ending> runToEnd(Duration patience) throws IOException {
    try (this) {
      input().close();
      return await(patience);
    }
  }

  public OutputStream input() {
    return process.getOutputStream();
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public Optional<Ending> await(Duration patience) throws InterruptedIOException {
    try {
      if (!process.waitFor(patience)) {
        return Optional.empty();
      }
      drain.join(LAST_OUTPUT);
      return Optional.of(new Ending(process.exitValue(), output()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for a child process");
    }
  }

  /** The end of what the process has printed, less a JVM's echo of options that may be secret. */
  public synchronized String output() {
    return new String(tail, UTF_8)
        .replaceAll("(?m)^(NOTE: )?Picked up \\w*JAVA\\w*OPTIONS:.*\\R?", "");
  }

  private void drain() {
    byte[] buffer = new byte[TAIL_BYTES];
    try (InputStream output = process.getInputStream()) {
      for (int read; (read = output.read(buffer)) >= 0; ) {
        keep(buffer, read);
      }
    } catch (IOException closedByKill) {
      // What was read until then stays in the tail.
    }
  }

  private synchronized void keep(byte[] bytes, int length) {
    int kept = Math.min(tail.length, TAIL_BYTES - length);
    tail = Arrays.copyOfRange(tail, tail.length - kept, tail.length + length);
    System.arraycopy(bytes, 0, tail, kept, length);
  }

  @Override
  public void close() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }
}
