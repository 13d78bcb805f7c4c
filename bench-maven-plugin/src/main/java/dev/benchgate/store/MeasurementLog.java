package dev.benchgate.store;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.Run;
import dev.benchgate.model.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MappingIterator;

/** The raw record of a run: every turn of every fork, written as soon as it has been measured. */
public final class MeasurementLog {
  private static final int FORMAT_VERSION = 1;

  /**
   * One line of the file: a pair, or a candidate alone.
   *
   * @param mode JMH's label for it
   */
  public record Line(
      int formatVersion,
      String benchmark,
      Map<String, String> params,
      String mode,
      List<Benchmark.Member> members,
      @Nullable Run baseline,
      Run candidate) {}

  private final OutputFolder folder;
  private int forks;

  public MeasurementLog(OutputFolder folder) {
    this.folder = folder;
  }

  public void add(Benchmark benchmark, @Nullable Run baseline, Run candidate) throws IOException {
    BenchmarkId id = benchmark.id();
    Line line =
        new Line(
            FORMAT_VERSION,
            id.name(),
            id.params(),
            id.mode().label(),
            benchmark.members(),
            baseline,
            candidate);
    Files.writeString(
        folder.measurements(),
        Json.MAPPER.writeValueAsString(line) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  /** A fresh name for the file that keeps what a fork printed. */
  public Path nextForkLog(Side side) throws IOException {
    forks++;
    return Files.createDirectories(folder.forkLogs())
        .resolve(String.format(Locale.ROOT, "%04d-%s.log", forks, side.label()));
  }

  public static List<Line> read(Path file) throws IOException {
    try (MappingIterator<Line> lines =
        Json.MAPPER
            .readerFor(Line.class)
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .readValues(file.toFile())) {
      return lines.readAll();
    }
  }
}
