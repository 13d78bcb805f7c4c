package dev.benchgate.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Run;
import dev.benchgate.model.Side;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasurementLogTest {
  @Test
  void everyTurnIsReadBackFromOneLineForEachPair(@TempDir Path temp) throws IOException {
    Benchmark benchmark =
        Benchmarks.loop().param("title", "Éloge\nof \"folly\"").mode(Mode.SAMPLE_TIME).build();
    Run before =
        new Run(
            List.of(Runs.turn(1.0 / 3), Runs.sampled(Map.of(5L, 2L, 9_000_000_000L, 1L))),
            1,
            false,
            Runs.turn(7),
            Runs.ORIGIN);
    Run after = Runs.allocating(24);
    OutputFolder folder = new OutputFolder(temp);
    MeasurementLog log = new MeasurementLog(folder);

    log.add(benchmark, before, after);
    log.add(benchmark, null, after);

    assertThat(Files.readAllLines(folder.measurements())).hasSize(2);
    assertThat(MeasurementLog.read(folder.measurements()))
        .containsExactly(
            new MeasurementLog.Line(
                1,
                "shop.Pricing.loop",
                benchmark.id().params(),
                "sample",
                benchmark.members(),
                before,
                after),
            new MeasurementLog.Line(
                1,
                "shop.Pricing.loop",
                benchmark.id().params(),
                "sample",
                benchmark.members(),
                null,
                after));
  }

  @Test
  void eachForkGetsALogOfItsOwn(@TempDir Path temp) throws IOException {
    MeasurementLog log = new MeasurementLog(new OutputFolder(temp));

    assertThat(log.nextForkLog(Side.BASELINE)).isNotEqualTo(log.nextForkLog(Side.BASELINE));
  }
}
