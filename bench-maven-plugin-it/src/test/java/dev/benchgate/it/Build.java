package dev.benchgate.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * A finished build: its log, and the reports that it left until the next one runs. Benchmarks go by
 * the name of their method or group.
 */
public final class Build {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final TypeReference<List<Map<String, Object>>> ROWS = new TypeReference<>() {};

  private final Path logFile;
  private final Path module;
  private final String log;

  Build(Path logFile, Path module) throws IOException {
    this.logFile = logFile;
    this.module = module;
    // Not readString, which refuses a log in another encoding.
    log = new String(Files.readAllBytes(logFile), UTF_8);
  }

  /** The same build, with the reports of one of its modules. */
  public Build module(String name) throws IOException {
    return new Build(logFile, module.resolve(name));
  }

  public String getLog() {
    return log;
  }

  public Build says(String... texts) {
    for (String text : texts) {
      if (!log.contains(text)) {
        throw error("The log should say \"" + text + "\"");
      }
    }
    return this;
  }

  /** Checks that the build gave its reason, in the reports too, and measured nothing. */
  public void refuses(String... causeAndCure) throws IOException {
    says(causeAndCure);
    JsonNode comparison = comparison();
    if (comparison.required("passed").asBoolean()
        || !comparison.path("problem").asString().contains(causeAndCure[0])
        || report("measurements.jsonl").exists()) {
      throw error("The reports should hold a refusal and no measurements, but hold " + comparison);
    }
  }

  /** Checks the verdicts on time, and that no other benchmark has one. */
  public Build hasVerdicts(Map<String, String> expected) throws IOException {
    Map<String, String> verdicts = new TreeMap<>();
    for (Map<String, Object> row : rows("time")) {
      verdicts.merge(nameOf(row), row.get("verdict").toString(), (a, b) -> a + ", " + b);
    }
    if (!verdicts.equals(expected)) {
      throw error("The verdicts should be " + new TreeMap<>(expected) + ", but are " + verdicts);
    }
    return this;
  }

  public boolean isReportedAsPassed() throws IOException {
    return comparison().required("passed").asBoolean();
  }

  /** The rows of {@code comparison.json} for one metric. */
  public List<Map<String, Object>> rows(String metric) throws IOException {
    return JSON.convertValue(comparison().required("comparisons"), ROWS).stream()
        .filter(row -> metric.equals(row.get("metric")))
        .toList();
  }

  public Map<String, Object> time(String benchmark) throws IOException {
    return only(benchmark, rows("time"));
  }

  public Map<String, Object> allocation(String benchmark) throws IOException {
    return only(benchmark, rows("alloc"));
  }

  public Map<String, Object> jmhResult(String benchmark) throws IOException {
    return only(benchmark, JSON.readValue(report("jmh-result.json"), ROWS));
  }

  public File report(String name) {
    return module.resolve("target/bench").resolve(name).toFile();
  }

  @Override
  public String toString() {
    return logFile.getFileName().toString();
  }

  AssertionError error(String problem) {
    return new AssertionError(problem + ". See " + logFile + ":\n" + log);
  }

  private JsonNode comparison() throws IOException {
    return JSON.readTree(report("comparison.json"));
  }

  private Map<String, Object> only(String benchmark, List<Map<String, Object>> rows) {
    List<Map<String, Object>> found =
        rows.stream().filter(row -> nameOf(row).equals(benchmark)).toList();
    if (found.size() != 1) {
      throw error("There should be one row for " + benchmark + " in " + rows);
    }
    return found.get(0);
  }

  private static String nameOf(Map<String, Object> row) {
    String name = row.get("benchmark").toString();
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
