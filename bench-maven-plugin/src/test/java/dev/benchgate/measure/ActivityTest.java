package dev.benchgate.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActivityTest {
  @ParameterizedTest
  @CsvSource({
    "one thread, 10, 10, 0, true",
    "one thread on a busy machine, 4, 4, 0, true",
    "a pool, 18, 10, 0, false",
    "threads that come and go, 10, 10, 1, false",
    "waiting for another process, 1, 1, 0, false",
    "a JVM that does not tell, 0, 0, 0, false"
  })
  void onlyAThreadThatWorksAloneIsSolo(
      String what, long cpu, long busiest, long started, boolean solo) {
    assertThat(new Activity(millis(11), millis(cpu), millis(busiest), started).isSolo())
        .as(what)
        .isEqualTo(solo);
  }

  @ParameterizedTest
  @CsvSource({
    "a producer, 100, 90, true",
    "a pool that comes to rest, 10000, 50, false",
    "one short burst, 20, 10, false"
  })
  void backgroundWorkHasToLastAndToMatter(String what, long waited, long cpu, boolean atWork) {
    Activity half = new Activity(millis(waited) / 2, millis(cpu) / 2, 0, 0);

    assertThat(half.plus(half).isAtWork()).as(what).isEqualTo(atWork);
  }

  private static long millis(long count) {
    return Duration.ofMillis(count).toNanos();
  }
}
