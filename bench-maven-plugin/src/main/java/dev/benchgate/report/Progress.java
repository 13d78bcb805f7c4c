package dev.benchgate.report;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Change;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Threshold;
import java.time.Duration;
import java.util.Locale;

/** One line for each finished step of a stage, with the time that the stage still needs. */
public final class Progress {
  private final Terminal terminal;
  private final Names names;
  private final int steps;
  private final long began = System.nanoTime();
  private int done;

  /** The stage is named as in {@code Running}, and each step is a benchmark. */
  public Progress(Terminal terminal, Names names, String stage, int steps) {
    this.terminal = terminal;
    this.names = names;
    this.steps = steps;
    if (steps > 0) {
      terminal.info(stage + " " + Format.count(steps, "benchmark"));
    }
  }

  /** A sign of life from a step that takes many pairs. */
  public void stillAt(Comparison sofar, Threshold threshold) {
    Change change = sofar.time().change();
    if (change != null) {
      terminal.info(
          "%s   %s: %s after %s"
              .formatted(
                  " ".repeat(counter().length() - 2),
                  names.of(sofar.benchmark()),
                  Format.change(change.ratio(), threshold),
                  Format.count(change.pairs(), "pair")));
    }
  }

  public void finished(Benchmark benchmark, String result) {
    done++;
    Duration left = Duration.ofNanos((System.nanoTime() - began) / done * (steps - done));
    String forecast = done == steps ? "" : " (about " + Format.duration(left) + " left)";
    terminal.info(counter() + " " + names.of(benchmark) + ": " + result + forecast);
  }

  private String counter() {
    return String.format(Locale.ROOT, "[%" + String.valueOf(steps).length() + "d/%d]", done, steps);
  }
}
