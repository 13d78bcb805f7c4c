package dev.benchgate.host;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** How much memory a process has really touched. Only Linux tells. */
public final class ResidentMemory {
  private static final String LABEL = "RssAnon:";

  private ResidentMemory() {}

  /** What all processes can touch between them: the machine's memory, or the container's. */
  public static long limit() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }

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
