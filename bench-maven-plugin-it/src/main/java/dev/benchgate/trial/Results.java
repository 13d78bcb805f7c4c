package dev.benchgate.trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The folder that keeps every finished cell, so that a trial can be stopped and resumed. */
record Results(Path directory) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Written last, so that it marks a cell as finished. */
  private static final String TIME = "time.txt";

  Path folderOf(Cell cell) {
    return directory.resolve(cell.name());
  }

  boolean has(Cell cell) {
    return Files.exists(folderOf(cell).resolve(TIME));
  }

  void finish(Cell cell, Duration took) throws IOException {
    Files.writeString(folderOf(cell).resolve(TIME), took.toString());
  }

  List<Cell> finished() throws IOException {
    try (Stream<Path> folders = Files.list(directory)) {
      return folders
          .filter(folder -> Files.exists(folder.resolve(TIME)))
          .map(folder -> Cell.ofName(folder.getFileName().toString()))
          .toList();
    }
  }

  double seconds(Cell cell) {
    return (double)
            Duration.parse(Uncheck.get(() -> Files.readString(folderOf(cell).resolve(TIME))))
                .toMillis()
        / 1000;
  }

  /** The gate's findings about time. */
  List<JsonNode> comparisons(Cell cell) {
    return read(cell, "comparison.json")
        .required("comparisons")
        .valueStream()
        .filter(row -> row.required("metric").asString().equals("time"))
        .toList();
  }

  /** Stock JMH's scores of each iteration of each fork, by benchmark. */
  Map<String, double[][]> iterations(Cell cell) {
    Map<String, double[][]> scores = new TreeMap<>();
    for (JsonNode row : read(cell, "jmh-result.json")) {
      scores.put(
          row.required("benchmark").asString(),
          JSON.convertValue(row.requiredAt("/primaryMetric/rawData"), double[][].class));
    }
    return scores;
  }

  private JsonNode read(Cell cell, String file) {
    return JSON.readTree(folderOf(cell).resolve(file));
  }
}
