package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

public class Till {
  public static int vatPercent() {
    return 19;
  }

  /** Fails at its fourth call, whichever JVM that is in. */
  public static void open() throws IOException {
    Path tally = Path.of("target/openings.txt");
    Files.writeString(tally, "|", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    if (Files.size(tally) == 4) {
      throw new IOException("The drawer stuck.");
    }
  }

  public static void pay() throws InterruptedException {
    Thread.sleep(3);
  }
}
