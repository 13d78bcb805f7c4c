package dev.benchgate.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class ComparisonFileTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path temp;

  @Test
  void aRegressionHasEveryDocumentedField() throws IOException {
    JsonNode root =
        written(
            Comparisons.measured(
                Benchmarks.loop().param("cart", "SCHOOL").build(), Verdict.REGRESSED, 100, 200));

    assertThat(root.get("formatVersion").intValue()).isOne();
    assertThat(root.get("passed")).hasToString("false");
    assertThat(root.at("/comparisons/0"))
        .isEqualTo(
            JSON.readTree(
                """
                {"benchmark": "shop.Pricing.loop", "params": {"cart": "SCHOOL"}, "mode": "avgt",
                 "threads": 1, "metric": "time", "verdict": "regressed",
                 "ratio": 2.0, "low": 1.96, "high": 2.04, "confidence": 0.95, "pairs": 9,
                 "baselineScore": 100.0, "candidateScore": 200.0, "unit": "ns/op"}
                """));
  }

  @Test
  void theRunIsDescribedWithASeedThatJavaScriptCanHold() throws IOException {
    JsonNode root = written(Comparison.unmeasured(Benchmarks.LOOP, Verdict.IDENTICAL));

    assertThat(root.get("passed")).hasToString("true");
    assertThat(root.get("seed").stringValue()).isEqualTo("9223372036854775807");
    assertThat(root.get("threshold").stringValue()).isEqualTo("5%");
    assertThat(root.at("/baseline/created").stringValue()).isEqualTo("2026-03-07T12:00:00Z");
    assertThat(root.at("/baseline/revision/branch").stringValue()).isEqualTo("main");
  }

  @Test
  void aHalvedThroughputHasARatioOfTwo() throws IOException {
    Benchmark benchmark =
        Benchmarks.loop().mode(Mode.THROUGHPUT).unit(TimeUnit.MICROSECONDS).build();

    JsonNode row =
        written(Comparisons.measured(benchmark, Verdict.REGRESSED, 100, 200)).at("/comparisons/0");

    assertThat(
            Stream.of("ratio", "baselineScore", "candidateScore", "unit")
                .map(field -> row.get(field).asString()))
        .containsExactly("2.0", "10.0", "5.0", "ops/us");
  }

  @Test
  void timesComeFirstAndOnlyMeasuredBenchmarksHaveAnAllocation() throws IOException {
    JsonNode rows =
        written(
                Comparisons.measured(Benchmarks.LOOP, Verdict.UNCHANGED, 100, 100),
                Comparison.unmeasured(
                    Benchmarks.called("shop.Pricing.stream").build(), Verdict.REMOVED))
            .get("comparisons");

    assertThat(rows.findValuesAsString("metric")).containsExactly("time", "time", "alloc");
    assertThat(rows.get(1).has("ratio")).isFalse();
    assertThat(rows.get(1).get("params")).hasToString("{}");
    assertThat(rows.get(2).get("candidateScore").doubleValue()).isEqualTo(64);
  }

  @Test
  void aFailureKeepsTheUsersExceptionWhole() throws IOException {
    String trace = "java.lang.IllegalStateException: \"Éloge\"\n\tat shop.Pricing.loop";

    JsonNode row = written(Comparisons.threw(Benchmarks.LOOP, trace)).at("/comparisons/0");

    assertThat(row.get("verdict").stringValue()).isEqualTo("failed");
    assertThat(row.at("/failure/kind").stringValue()).isEqualTo("threw");
    assertThat(row.at("/failure/detail").stringValue()).isEqualTo(trace);
    assertThat(row.get("message").stringValue()).contains("The candidate threw");
  }

  @Test
  void aRefusalReplacesAnEarlierPass() throws IOException {
    written(Comparison.unmeasured(Benchmarks.LOOP, Verdict.IDENTICAL));

    ComparisonFile.writeRefusal("No such JVM", new OutputFolder(temp));

    assertThat(read())
        .isEqualTo(
            JSON.readTree(
                """
                {"formatVersion": 1, "passed": false, "problem": "No such JVM", "comparisons": []}
                """));
    assertThat(ClassPath.filesIn(temp)).containsExactly("comparison.json");
  }

  private JsonNode written(Comparison... comparisons) throws IOException {
    ComparisonFile.write(Comparisons.outcome(comparisons), new OutputFolder(temp));
    return read();
  }

  private JsonNode read() throws IOException {
    return JSON.readTree(temp.resolve("comparison.json").toFile());
  }
}
