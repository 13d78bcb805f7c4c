package dev.benchgate.store;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Outcome;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Histogram;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the candidate's scores as JMH would, for the tools that read its JSON. The measured turns
 * of a fork are joined into the declared number of iterations.
 */
public final class JmhResultFile {
  private static final double CONFIDENCE = 0.999;
  private static final double[] PERCENTILES = {
    0, 50, 90, 95, 99, 99.9, 99.99, 99.999, 99.9999, 100
  };

  private final Benchmark benchmark;
  private final List<Run> runs;
  private final int iterations;

  private JmhResultFile(Benchmark benchmark, List<Run> runs) {
    this.benchmark = benchmark;
    this.runs = runs;
    int fewestTurns = runs.stream().mapToInt(run -> run.measured().size()).min().orElseThrow();
    iterations = Math.max(1, Math.min(fewestTurns, benchmark.counts().measurement().count()));
  }

  public static void write(Outcome outcome, OutputFolder folder) throws IOException {
    Json.write(
        folder.jmhResult(),
        outcome.comparisons().stream()
            .filter(comparison -> !comparison.candidateRuns().isEmpty())
            .map(each -> new JmhResultFile(each.benchmark(), each.candidateRuns()).result())
            .toList());
  }

  private ObjectNode result() {
    BenchmarkId id = benchmark.id();
    Run first = runs.getFirst();
    Run.Origin origin = first.origin();
    ObjectNode result = Json.MAPPER.createObjectNode().put("jmhVersion", origin.jmhVersion());
    result.put("benchmark", id.name()).put("mode", id.mode().label());
    result.put("threads", id.threads()).put("forks", runs.size());
    result.put("jvm", origin.jvm()).putPOJO("jvmArgs", origin.jvmArgs());
    result.put("jdkVersion", origin.jdkVersion()).put("vmName", origin.vmName());
    result.put("vmVersion", origin.vmVersion());
    result.put("warmupIterations", first.firstMeasured());
    result.put("warmupTime", length(first.turns().subList(0, 1)));
    result.put("warmupBatchSize", benchmark.counts().warmup().batchSize());
    result.put("measurementIterations", iterations);
    result.put("measurementTime", length(iterationsOf(first).getFirst()));
    result.put("measurementBatchSize", benchmark.counts().measurement().batchSize());
    if (!id.params().isEmpty()) {
      result.putPOJO("params", id.params());
    }
    result.set(
        "primaryMetric",
        id.mode() == Mode.SAMPLE_TIME ? sampled() : timed(Scorer.whole(benchmark)));
    ObjectNode secondary = result.putObject("secondaryMetrics");
    secondary.set("gc.alloc.rate.norm", metric("B/op", run -> List.of(run.allocation().bytes())));
    Scorer.members(benchmark).forEach(member -> secondary.set(member.member(), timed(member)));
    return result;
  }

  private ObjectNode timed(Scorer scorer) {
    return metric(
        timeUnit(),
        run -> iterationsOf(run).stream().map(turns -> score(scorer.cost(turns))).toList());
  }

  private ObjectNode metric(String unit, Function<Run, List<Double>> values) {
    List<List<Double>> raw = runs.stream().map(values).toList();
    Histogram all = new Histogram();
    raw.forEach(fork -> fork.forEach(value -> all.add(value, 1)));
    return summary(all, unit).putPOJO("rawData", raw);
  }

  private ObjectNode sampled() {
    Histogram all = new Histogram();
    ArrayNode raw = Json.MAPPER.createArrayNode();
    for (Run run : runs) {
      ArrayNode fork = raw.addArray();
      for (List<Turn> turns : iterationsOf(run)) {
        Map<Long, Long> samples = new TreeMap<>();
        turns.forEach(turn -> turn.samples().forEach((at, n) -> samples.merge(at, n, Long::sum)));
        ArrayNode buckets = fork.addArray();
        samples.forEach((nanos, count) -> {
          double value = score(new Cost(nanos.doubleValue()));
          all.add(value, count);
          buckets.addArray().add(value).add(count);
        });
      }
    }
    return summary(all, timeUnit()).set("rawDataHistogram", raw);
  }

  private static ObjectNode summary(Histogram values, String unit) {
    double mean = values.mean();
    double error = values.meanError(CONFIDENCE);
    ObjectNode metric = Json.MAPPER.createObjectNode().put("score", mean).put("scoreError", error);
    metric.putArray("scoreConfidence").add(mean - error).add(mean + error);
    ObjectNode percentiles = metric.putObject("scorePercentiles");
    for (double percent : PERCENTILES) {
      percentiles.put(Double.toString(percent), values.percentile(percent));
    }
    return metric.put("scoreUnit", unit);
  }

  private List<List<Turn>> iterationsOf(Run run) {
    return Run.split(run.measured(), iterations);
  }

  private double score(Cost cost) {
    return cost.score(benchmark.id().mode(), benchmark.unit());
  }

  private String timeUnit() {
    return Cost.scoreUnit(benchmark.id().mode(), benchmark.unit());
  }

  private static String length(List<Turn> turns) {
    long millis = TimeUnit.NANOSECONDS.toMillis(turns.stream().mapToLong(Turn::askedNanos).sum());
    if (millis == 0) {
      return "single-shot";
    }
    return millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
  }
}
