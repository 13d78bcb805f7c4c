package dev.benchgate.replay;

import java.util.Locale;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;

/** How often something happened. It prints with Wilson's 95% interval. */
public record Share(int hits, int trials) {
  @Override
  public String toString() {
    ConfidenceInterval interval = new WilsonScoreInterval().createInterval(trials, hits, 0.95);
    return String.format(
        Locale.ROOT,
        "%d of %d (%.1f to %.1f%%)",
        hits,
        trials,
        Math.max(0, 100 * interval.getLowerBound()),
        100 * interval.getUpperBound());
  }
}
