package dev.benchgate.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.util.List;
import org.junit.jupiter.api.Test;

class StallsTest {
  private static final Turn FAST = Runs.turn(100);

  @Test
  void aTurnThatOneOperationHeldUpIsAStall() {
    assertThat(stalls(FAST, FAST, Runs.turnOf(new Turn.Work(70e6, 100_000)), FAST))
        .containsExactly(2);
  }

  @Test
  void aSlowTurnThatEndsInTimeIsNone() {
    assertThat(stalls(FAST, FAST, Runs.turn(60_000_000, 0, Runs.QUIET, 300), FAST)).isEmpty();
  }

  @Test
  void aTurnThatRanOnAtTheUsualSpeedIsNone() {
    assertThat(stalls(FAST, FAST, Runs.turnOf(new Turn.Work(70e6, 700_000)), FAST)).isEmpty();
  }

  @Test
  void amongSlowOperationsOnlyAMuchSlowerOneIsAStall() {
    assertThat(stalls(Runs.turn(50e6), Runs.turn(55e6), Runs.turn(50e6), Runs.turn(100e6)))
        .containsExactly(3);
  }

  private static List<Integer> stalls(Turn... turns) {
    return Stalls.in(Scorer.whole(Benchmarks.LOOP), List.of(turns));
  }
}
