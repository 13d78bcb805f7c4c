package dev.benchgate.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.compare.PairSource.Look;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When the driver may fill a fork's young generation for it. */
class SteadinessTest {
  private static final long HEAP = 1 << 28;
  private static final long BYTES_A_TURN = 4_000_000;
  private static final int HALF_A_SECOND = 25;

  @Test
  void aForkThatSlowlyFillsFreshMemoryGetsHelp() {
    assertThat(waits(HALF_A_SECOND, BYTES_A_TURN, turn -> touching(turn, 0, 3))).isTrue();
  }

  @Test
  void notInItsFirstTurns() {
    assertThat(waits(5, BYTES_A_TURN, turn -> touching(turn, 0, 3))).isFalse();
  }

  @Test
  void notSoonAfterACollection() {
    assertThat(waits(HALF_A_SECOND, BYTES_A_TURN, turn -> touching(turn, 0, turn < 20 ? 3 : 4)))
        .isFalse();
  }

  @Test
  void notWhenNothingMayEverCollectTheGarbage() {
    assertThat(waits(HALF_A_SECOND, BYTES_A_TURN, turn -> touching(turn, 0, 0))).isFalse();
  }

  @Test
  void notWhileTheCompilerWorks() {
    assertThat(waits(HALF_A_SECOND, BYTES_A_TURN, turn -> touching(turn, 20 * turn, 3))).isFalse();
  }

  @Test
  void notWhenTheFreshMemoryIsOutsideTheHeap() {
    assertThat(waits(HALF_A_SECOND, 0, turn -> touching(turn, 0, 3))).isFalse();
  }

  @Test
  void notWhenItsMemoryHasBeenTouched() {
    assertThat(waits(HALF_A_SECOND, BYTES_A_TURN, turn -> touching(1, 0, 3))).isFalse();
  }

  private static Turn.JvmState touching(int turn, int compilingMillis, int collections) {
    return new Turn.JvmState(compilingMillis, collections, HEAP, (turn + 1) * BYTES_A_TURN);
  }

  /** Each turn is one operation. */
  private static boolean waits(int turns, long bytesEach, IntFunction<Turn.JvmState> jvm) {
    return new Steadiness(Scorer.whole(Benchmarks.LOOP), Demands.of(Look.FULL))
        .waitsForAFullHeap(
            IntStream.range(0, turns)
                .mapToObj(turn ->
                    Runs.turn(
                        Runs.TURN_NANOS,
                        (double) bytesEach,
                        jvm.apply(turn),
                        (double) Runs.TURN_NANOS))
                .toList());
  }
}
