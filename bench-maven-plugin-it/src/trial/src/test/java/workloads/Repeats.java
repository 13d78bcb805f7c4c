package workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ThreadLocalRandom;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Slows a workload down by a known share, by making whole calls again. */
@State(Scope.Thread)
public class Repeats {
  private int percent;
  private int owed = ThreadLocalRandom.current().nextInt(100);

  @Setup
  public void read() throws IOException {
    try (InputStream in = Repeats.class.getResourceAsStream("/slowdown.txt")) {
      percent = Integer.parseInt(new String(in.readAllBytes(), UTF_8).strip());
    }
  }

  /** How many calls the next operation makes. */
  int next() {
    owed += percent;
    int calls = 1 + owed / 100;
    owed %= 100;
    return calls;
  }
}
