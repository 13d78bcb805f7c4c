package dev.benchgate.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(value = 1, unit = TimeUnit.MINUTES)
class FreezerTest {
  @TempDir Path temp;

  @Test
  void oneProcessIsStoppedAtATimeAndNoneStaysStopped() throws Exception {
    try (Child one = Child.start(List.of("sleep", "600"), temp);
        Child two = Child.start(List.of("sleep", "600"), temp)) {
      try (Freezer freezer = new Freezer()) {
        freezer.swap(one.pid(), two.pid());
        await(one, true);
        assertThat(isStopped(two)).isFalse();

        freezer.swap(two.pid(), one.pid());
        await(one, false);
        await(two, true);
      }
      assertThat(isStopped(two)).isFalse();
    }
  }

  private static void await(Child child, boolean stopped) throws IOException, InterruptedException {
    while (isStopped(child) != stopped) {
      Thread.sleep(2);
    }
  }

  private static boolean isStopped(Child child) throws IOException {
    return Files.readString(Path.of("/proc/" + child.pid() + "/status")).contains("State:\tT");
  }
}
