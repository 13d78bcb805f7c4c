package dev.benchgate.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 2, unit = TimeUnit.MINUTES)
@SuppressWarnings("try") // The locks are only held.
class MachineLockTest {
  private static final String TEMP_PROPERTY = "java.io.tmpdir";

  private final String usualTemp = System.getProperty(TEMP_PROPERTY);
  private final AtomicInteger notices = new AtomicInteger();

  @TempDir Path temp;

  /** Otherwise these tests would queue behind real benchmarks. */
  @BeforeEach
  void useALockOfOurOwn() {
    System.setProperty(TEMP_PROPERTY, temp.toString());
  }

  @AfterEach
  void restoreTheTemporaryFolder() {
    System.setProperty(TEMP_PROPERTY, usualTemp);
  }

  @Test
  void aFreeLockIsTakenSilentlyAndHoldsTheFileUntilItIsClosed() throws IOException {
    MachineLock lock = MachineLock.acquire(notices::incrementAndGet);

    try (FileChannel file =
        FileChannel.open(temp.resolve("bench-maven-plugin.lock"), StandardOpenOption.WRITE)) {
      try (lock) {
        assertThatThrownBy(file::tryLock).isInstanceOf(OverlappingFileLockException.class);
      }
      assertThat(file.tryLock()).isNotNull();
    }
    assertThat(notices).hasValue(0);
  }

  @Test
  void aSecondModuleSaysThatItWaitsAndEntersOnlyAfterTheFirst() throws Exception {
    CountDownLatch waiting = new CountDownLatch(1);
    AtomicBoolean firstIsDone = new AtomicBoolean();
    FutureTask<Boolean> second;
    try (MachineLock first = MachineLock.acquire(() -> {})) {
      second = enterOnAnotherThread(waiting::countDown, firstIsDone::get);
      waiting.await();
      firstIsDone.set(true);
    }

    assertThat(second.get()).isTrue();
  }

  @Test
  void aLockThatCouldNotBeOpenedHoldsNobodyUp() throws Exception {
    Path obstacle = Files.createDirectory(temp.resolve("bench-maven-plugin.lock"));
    assertThatThrownBy(() -> MachineLock.acquire(() -> {})).isInstanceOf(IOException.class);
    Files.delete(obstacle);

    assertThat(enterOnAnotherThread(notices::incrementAndGet, notices::get).get()).isZero();
  }

  private static <T> FutureTask<T> enterOnAnotherThread(
      Runnable beforeWaiting, Supplier<T> inside) {
    FutureTask<T> task =
        new FutureTask<>(() -> {
          try (MachineLock lock = MachineLock.acquire(beforeWaiting)) {
            return inside.get();
          }
        });
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}
