package dev.benchgate.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.benchgate.model.Scorer;
import dev.benchgate.stats.Observation;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObserverTest {
  private static final Scorer SCORER = Scorer.whole(Benchmarks.LOOP);

  @Test
  void whatTheMachineDoesToBothSidesCancels() {
    Observation seen =
        Observer.observe(
            SCORER,
            Runs.costing(100, 300, 100, 150).turns(),
            Runs.costing(200, 600, 200, 300).turns());

    assertThat(seen.shift()).isCloseTo(Math.log(2), within(1e-9));
    assertThat(seen.error()).isCloseTo(0, within(1e-9));
  }

  @Test
  void whatHappensToOneSideShowsAsError() {
    assertThat(
            Observer.observe(
                    SCORER,
                    Runs.costing(100, 100, 100, 100).turns(),
                    Runs.costing(100, 400, 100, 100).turns())
                .error())
        .isGreaterThan(0.1);
  }

  @Test
  void oneTurnOnEachSideIsEnough() {
    Observation seen = Observer.observe(SCORER, List.of(Runs.turn(100)), List.of(Runs.turn(50)));

    assertThat(seen.shift()).isCloseTo(-Math.log(2), within(1e-9));
    assertThat(seen.error()).isZero();
  }
}
