package dev.benchgate.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class NativeThreadTest {
  private static final long PID = ProcessHandle.current().pid();

  private final CountDownLatch end = new CountDownLatch(1);

  @AfterEach
  void endThreads() {
    end.countDown();
  }

  @Test
  void aThreadIsFoundByTheStartOfItsNameAndKeptOnOneCore() throws Exception {
    start("café (a) b.Benchmarks.loop");

    NativeThread thread = NativeThread.find(PID, "café (a) b.Benchmarks.loop").orElseThrow();

    assertThat(thread.pinTo(thread.core())).isTrue();
    assertThat(Files.readString(Path.of("/proc/self/task/" + thread.id() + "/status"), ISO_8859_1))
        .contains("Cpus_allowed_list:\t" + thread.core() + "\n");
    assertThat(thread.pinTo(100_000)).isFalse();
  }

  @Test
  void namesThatLinuxCannotTellApartFindNothing() throws Exception {
    start("shop.TwinBenchmarks-1");
    start("shop.TwinBenchmarks-2");

    assertThat(NativeThread.find(PID, "shop.TwinBenchmarks-1")).isEmpty();
  }

  private void start(String name) throws InterruptedException {
    CountDownLatch running = new CountDownLatch(1);
    Runnable idle =
        () -> {
          running.countDown();
          try {
            end.await();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        };
    new Thread(idle, name).start();
    running.await();
  }
}
