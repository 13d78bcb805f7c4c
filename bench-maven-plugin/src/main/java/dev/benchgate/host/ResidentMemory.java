package dev.benchgate.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How much memory a process has really touched. Only Linux tells. */
public final class ResidentMemory {
  private static final String LABEL = "RssAnon:";

  private ResidentMemory() {}

  /** In bytes, without mapped files. It is 0 where it is not known. */
  public static long of(long pid) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/" + pid + "/status"))) {
        if (line.startsWith(LABEL)) {
          return 1024 * Long.parseLong(line.substring(LABEL.length()).replace("kB", "").strip());
        }
      }
      return 0;
    } catch (IOException notLinuxOrEnded) {
      return 0;
    }
  }
}
