package dev.benchgate.trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Runs the gate and stock JMH on workloads with known slowdowns, through Maven, and prints how
 * often and how soon each was right.
 *
 * <p>Arguments: the workloads' project, the folder for results, the steps, and Maven's command.
 */
public final class Trial {
  private final Path source;
  private final Results results;
  private final List<String> maven;
  private final Map<Cell.Tool, Workloads> copies = new EnumMap<>(Cell.Tool.class);

  private Trial(Path source, Results results, List<String> maven) {
    this.source = source;
    this.results = results;
    this.maven = maven;
  }

  public static void main(String[] args) throws IOException {
    Results results = new Results(Files.createDirectories(Path.of(args[1]).toAbsolutePath()));
    Trial trial = new Trial(Path.of(args[0]), results, List.of(args).subList(3, args.length));
    List<Cell> cells =
        Arrays.stream(args[2].strip().split("[\\s,]+"))
            .flatMap(step -> Cell.ofStep(step).stream())
            .toList();
    for (Cell cell : cells) {
      if (!results.has(cell)) {
        trial.run(cell);
      }
    }
    System.out.println(new Scoreboard(results).render());
  }

  @SuppressWarnings("try") // The load is only kept up.
  private void run(Cell cell) throws IOException {
    Workloads copy = copies.get(cell.tool());
    if (copy == null) {
      copy =
          Workloads.prepare(
              cell.tool(),
              source,
              results.directory().resolve(cell.tool().name().toLowerCase(Locale.ROOT)),
              maven);
      copies.put(cell.tool(), copy);
    }
    int cores =
        cell.machine() == Cell.Machine.NOISY ? Runtime.getRuntime().availableProcessors() : 0;
    try (Load load = new Load(cores, cell.name().hashCode())) {
      Duration took = copy.run(cell, results.folderOf(cell));
      results.finish(cell, took);
      System.out.println(cell.name() + ": " + took.toSeconds() + " s");
    }
  }
}
