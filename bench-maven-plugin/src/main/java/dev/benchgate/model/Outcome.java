package dev.benchgate.model;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a whole run, from which every report is made.
 *
 * @param baseline null when there was none
 * @param blocking the comparisons that fail the build
 * @param notes what holds for the run as a whole
 */
public record Outcome(
    Instant started,
    Duration took,
    long seed,
    String jvm,
    @Nullable Baseline baseline,
    Threshold threshold,
    List<Comparison> comparisons,
    List<Comparison> blocking,
    List<String> notes) {

  public boolean passed() {
    return blocking.isEmpty();
  }
}
