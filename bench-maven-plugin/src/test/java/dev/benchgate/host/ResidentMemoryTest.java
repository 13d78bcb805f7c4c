package dev.benchgate.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ResidentMemoryTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void aRunningJvmHasTouchedMegabytes() {
    assertThat(ResidentMemory.of(ProcessHandle.current().pid())).isGreaterThan(5_000_000);
  }

  @Test
  void itIsZeroForAProcessThatDoesNotExist() {
    assertThat(ResidentMemory.of(Long.MAX_VALUE)).isZero();
  }
}
