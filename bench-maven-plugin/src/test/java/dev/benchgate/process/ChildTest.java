package dev.benchgate.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The children are shell commands")
@Timeout(value = 2, unit = TimeUnit.MINUTES)
class ChildTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir Path temp;

  @Test
  void aCommandRunsInItsFolderAndGivesItsStatusAndOutput() throws IOException {
    Files.writeString(temp.resolve("note"), "here\n");

    assertThat(Child.run(shell("cat note; exit 3"), temp, PATIENCE))
        .hasValue(new Child.Ending(3, "here\n"));
  }

  @Test
  void errorOutputIsKept() throws IOException {
    assertThat(Child.run(shell("echo trouble >&2"), temp, PATIENCE).orElseThrow().lastLines())
        .isEqualTo("trouble");
  }

  @Test
  void aCommandThatReadsItsInputIsNotLeftWaiting() throws IOException {
    assertThat(Child.run(shell("cat"), temp, PATIENCE)).hasValue(new Child.Ending(0, ""));
  }

  @Test
  void aFloodOfOutputNeverBlocksAndOnlyItsEndIsKept() throws IOException {
    Files.writeString(temp.resolve("flood"), "line\n".repeat(400_000) + "last\n");

    Child.Ending ending = Child.run(shell("cat flood"), temp, PATIENCE).orElseThrow();

    assertThat(ending.output()).endsWith("line\nlast\n").hasSizeLessThan(200_000);
    assertThat(ending.lastLines().lines()).hasSizeLessThan(100).endsWith("last");
  }

  @Test
  void aCommandThatOutlastsThePatienceHasNoEnding() throws IOException {
    assertThat(Child.run(shell("exec sleep 600"), temp, Duration.ofMillis(20))).isEmpty();
  }

  @Test
  void closingEndsTheChildAndItsOwnChildren() throws IOException, InterruptedException {
    ProcessHandle process;
    ProcessHandle grandchild;
    try (Child child = Child.start(shell("sleep 600 & echo $!; wait"), temp)) {
      while (!child.output().endsWith("\n")) {
        Thread.sleep(5);
      }
      process = ProcessHandle.of(child.pid()).orElseThrow();
      grandchild = ProcessHandle.of(Long.parseLong(child.output().strip())).orElseThrow();
      assertThat(grandchild.info().command()).isPresent();
    }

    assertThat(process.isAlive()).isFalse();
    // An orphan that nobody reaps counts as alive, but it has no command any more.
    for (int tries = 0; tries < 6000 && grandchild.info().command().isPresent(); tries++) {
      Thread.sleep(5);
    }
    assertThat(grandchild.info().command()).isEmpty();
  }

  private static List<String> shell(String script) {
    return List.of("sh", "-c", script);
  }
}
