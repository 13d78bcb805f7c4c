package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.benchgate.testing.Runs;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
  @Test
  void allocationLeavesOutWarmUpAndWhatEveryTurnAdds() {
    int fixtures = 50_000;
    Run run =
        new Run(
            List.of(turn(10, 9_000_000), turn(1000, fixtures + 24_000)),
            1,
            true,
            turn(1, fixtures + 24),
            Runs.ORIGIN);

    assertThat(run.allocation().bytes()).isCloseTo(24, within(1e-9));
  }

  @Test
  void allocationIsNeverNegative() {
    assertThat(
            new Run(List.of(turn(1000, 400)), 0, true, turn(1, 500), Runs.ORIGIN)
                .allocation()
                .bytes())
        .isZero();
  }

  @Test
  void aShortestTurnThatIsNoShorterIsNotSubtracted() {
    assertThat(
            new Run(List.of(turn(4, 400)), 0, true, turn(4, 400), Runs.ORIGIN).allocation().bytes())
        .isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource({"3, 3", "7, 7", "20, 7"})
  void splittingKeepsEveryTurnInOrderAndLeavesNoPartEmpty(int asked, int expected) {
    List<Turn> turns = Runs.costing(1, 2, 3, 4, 5, 6, 7).turns();

    List<List<Turn>> parts = Run.split(turns, asked);

    assertThat(parts).hasSize(expected).noneMatch(List::isEmpty);
    assertThat(parts.stream().flatMap(List::stream)).containsExactlyElementsOf(turns);
  }

  private static Turn turn(double operations, long bytes) {
    return new Turn(
        1, 1, List.of(new Turn.Work(1, operations)), operations, bytes, Runs.QUIET, Map.of());
  }
}
