package dev.benchgate.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.benchgate.compare.Scores;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Run;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Runs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class JmhResultFileTest {
  @TempDir Path temp;

  @Test
  void aResultHasJmhsFields() throws IOException {
    JsonNode result =
        result(Benchmarks.loop().param("size", "10").build(), Runs.costing(100, 100, 100));

    assertThat(result.propertyNames())
        .containsExactly(
            "jmhVersion",
            "benchmark",
            "mode",
            "threads",
            "forks",
            "jvm",
            "jvmArgs",
            "jdkVersion",
            "vmName",
            "vmVersion",
            "warmupIterations",
            "warmupTime",
            "warmupBatchSize",
            "measurementIterations",
            "measurementTime",
            "measurementBatchSize",
            "params",
            "primaryMetric",
            "secondaryMetrics");
    assertThat(result.get("primaryMetric").propertyNames())
        .containsExactly(
            "score", "scoreError", "scoreConfidence", "scorePercentiles", "scoreUnit", "rawData");
    assertThat(result.at("/primaryMetric/scorePercentiles").propertyNames())
        .containsExactly(
            "0.0", "50.0", "90.0", "95.0", "99.0", "99.9", "99.99", "99.999", "99.9999", "100.0");
    assertThat(result.at("/params/size").stringValue()).isEqualTo("10");
    assertThat(result.get("jvmArgs")).hasToString("[\"-Xmx1g\"]");
  }

  @Test
  void paramsAreAbsentWhenThereAreNone() throws IOException {
    assertThat(result(Benchmarks.LOOP, Runs.costing(100)).has("params")).isFalse();
  }

  @Test
  void measuredTurnsAreJoinedIntoTheDeclaredIterationsWithARowForEachFork() throws IOException {
    Run run =
        new Run(
            Runs.costing(9000, 100, 100, 200, 200, 400, 400).turns(), 1, true, null, Runs.ORIGIN);

    JsonNode result = result(Benchmarks.LOOP, run, Runs.costing(50, 50, 50));

    assertThat(result.at("/primaryMetric/rawData"))
        .hasToString("[[100.0,200.0,400.0],[50.0,50.0,50.0]]");
    assertThat(
            Stream.of("forks", "warmupIterations", "measurementIterations", "measurementTime")
                .map(field -> result.get(field).asString()))
        .containsExactly("2", "1", "3", "40 ms");
  }

  @Test
  void theErrorPoolsAllIterationsAsJmhsDoes() throws IOException {
    JsonNode metric =
        result(Benchmarks.LOOP, Runs.costing(10, 20, 30), Runs.costing(40, 50, 60))
            .get("primaryMetric");

    double error = 6.869 * Math.sqrt(350.0 / 6);
    assertThat(metric.get("score").doubleValue()).isCloseTo(35, within(1e-9));
    assertThat(metric.get("scoreError").doubleValue()).isCloseTo(error, within(0.01));
    assertThat(metric.at("/scoreConfidence/0").doubleValue()).isCloseTo(35 - error, within(0.01));
  }

  @Test
  void anUnknownErrorIsTheStringNaN() throws IOException {
    JsonNode metric = result(Benchmarks.LOOP, Runs.costing(100, 200)).get("primaryMetric");

    assertThat(metric.get("scoreError").stringValue()).isEqualTo("NaN");
    assertThat(metric.get("scoreConfidence")).hasToString("[\"NaN\",\"NaN\"]");
  }

  @ParameterizedTest
  @CsvSource({
    "THROUGHPUT, SECONDS, thrpt, 1e7, ops/s",
    "AVERAGE_TIME, MICROSECONDS, avgt, 0.1, us/op",
    "SINGLE_SHOT, MILLISECONDS, ss, 1e-4, ms/op"
  })
  void theScoreIsInTheDeclaredUnit(
      Mode mode, TimeUnit unit, String label, double score, String scoreUnit) throws IOException {
    JsonNode result = result(Benchmarks.loop().mode(mode).unit(unit).build(), Runs.costing(100));

    assertThat(result.get("mode").stringValue()).isEqualTo(label);
    assertThat(result.at("/primaryMetric/score").doubleValue())
        .isCloseTo(score, withinPercentage(1e-6));
    assertThat(result.at("/primaryMetric/scoreUnit").stringValue()).isEqualTo(scoreUnit);
  }

  @Test
  void aSingleShotHasNoLength() throws IOException {
    Run run = Runs.of(List.of(Runs.turn(0, 0, Runs.QUIET, 100)));

    assertThat(
            result(Benchmarks.loop().mode(Mode.SINGLE_SHOT).build(), run)
                .get("measurementTime")
                .stringValue())
        .isEqualTo("single-shot");
  }

  @Test
  void sampleModeHasAHistogramAndPercentilesOfSamples() throws IOException {
    Run run =
        Runs.of(
            List.of(Runs.sampled(Map.of(1000L, 8L, 11_000L, 1L)), Runs.sampled(Map.of(1000L, 1L))));

    JsonNode metric =
        result(Benchmarks.loop().mode(Mode.SAMPLE_TIME).unit(TimeUnit.MICROSECONDS).build(), run)
            .get("primaryMetric");

    assertThat(metric.has("rawData")).isFalse();
    assertThat(metric.get("rawDataHistogram")).hasToString("[[[[1.0,8],[11.0,1]],[[1.0,1]]]]");
    assertThat(metric.get("score").doubleValue()).isEqualTo(2);
    assertThat(metric.at("/scorePercentiles/50.0").doubleValue()).isEqualTo(1);
    assertThat(metric.at("/scorePercentiles/100.0").doubleValue()).isEqualTo(11);
  }

  @Test
  void allocationAndTheMethodsOfAGroupAreSecondaryMetrics() throws IOException {
    Run run = Runs.of(List.of(Runs.turn(Runs.TURN_NANOS, 48, Runs.QUIET, 10, 50)));

    JsonNode secondary = result(Benchmarks.loop().group(1, 1).build(), run).get("secondaryMetrics");

    assertThat(secondary.properties())
        .extracting(Map.Entry::getKey, metric -> metric.getValue().get("score").doubleValue())
        .containsExactlyInAnyOrder(
            tuple("gc.alloc.rate.norm", 48.0), tuple("read", 10.0), tuple("write", 50.0));
  }

  @Test
  void benchmarksWithoutAScoreAreLeftOut() throws IOException {
    assertThat(written(Comparisons.threw(Benchmarks.LOOP, "no price"))).hasToString("[]");
  }

  private JsonNode result(Benchmark benchmark, Run... runs) throws IOException {
    return written(Scores.alone(benchmark, Verdict.NEW, List.of(runs))).get(0);
  }

  private JsonNode written(Comparison comparison) throws IOException {
    JmhResultFile.write(Comparisons.outcome(comparison), new OutputFolder(temp));
    return new ObjectMapper().readTree(temp.resolve("jmh-result.json").toFile());
  }
}
