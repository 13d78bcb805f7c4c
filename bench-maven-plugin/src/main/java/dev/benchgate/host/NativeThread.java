package dev.benchgate.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benchgate.process.Child;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A thread of another process, as Linux knows it.
 *
 * @param core where it ran last
 */
public record NativeThread(long id, int core) {
  private static final int NAME_BYTES = 15;

  /** In the fields of {@code /proc/PID/task/ID/stat} that follow the name. */
  private static final int CORE_FIELD = 36;

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** It is empty on other systems, and unless just one thread's name starts like this one. */
  public static Optional<NativeThread> find(long pid, String name) {
    String bytes = new String(name.getBytes(UTF_8), ISO_8859_1);
    String marker = " (" + bytes.substring(0, Math.min(bytes.length(), NAME_BYTES)) + ") ";
    List<NativeThread> found = new ArrayList<>();
    try (DirectoryStream<Path> tasks =
        Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
      for (Path task : tasks) {
        List<String> around = List.of(stat(task).split(Pattern.quote(marker), 2));
        if (around.size() == 2) {
          String core = around.get(1).split(" ", -1)[CORE_FIELD];
          found.add(new NativeThread(Long.parseLong(around.getFirst()), Integer.parseInt(core)));
        }
      }
    } catch (IOException notLinuxOrEnded) {
      return Optional.empty();
    }
    return found.size() == 1 ? Optional.of(found.getFirst()) : Optional.empty();
  }

  /** Keeps the thread on one core. It is false where {@code taskset} is missing or refused. */
  public boolean pinTo(int target) throws InterruptedIOException {
    List<String> command = List.of("taskset", "-pc", String.valueOf(target), String.valueOf(id));
    try {
      return Child.run(command, Path.of("/"), PATIENCE)
          .filter(end -> end.status() == 0)
          .isPresent();
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException notInstalled) {
      return false;
    }
  }

  private static String stat(Path task) {
    try {
      return Files.readString(task.resolve("stat"), ISO_8859_1);
    } catch (IOException ended) {
      return "";
    }
  }
}
