package dev.benchgate.stats;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** Values with the number of times that each was seen. */
public final class Histogram {
  private final SortedMap<Double, Long> counts = new TreeMap<>();
  private long total;

  public void add(double value, long count) {
    counts.merge(value, count, Long::sum);
    total += count;
  }

  public double mean() {
    return average(value -> value);
  }

  /** Half the width of the mean's interval if the values were independent, or NaN below three. */
  public double meanError(double confidence) {
    if (total <= 2) {
      return Double.NaN;
    }
    double mean = mean();
    double variance =
        average(value -> (value - mean) * (value - mean)) * (double) total / (total - 1.0);
    return Summary.meanError(variance, total, confidence);
  }

  /** Interpolates between ranks as JMH does, at {@code percent * (n + 1) / 100}. */
  public double percentile(double percent) {
    double rank = Math.max(1, Math.min((double) total, percent * (total + 1.0) / 100));
    double below = at((long) Math.floor(rank));
    return below + (rank - Math.floor(rank)) * (at((long) Math.ceil(rank)) - below);
  }

  private double at(long rank) {
    long seen = 0;
    for (Map.Entry<Double, Long> bucket : counts.entrySet()) {
      seen += bucket.getValue();
      if (seen >= rank) {
        return bucket.getKey();
      }
    }
    return Double.NaN;
  }

  private double average(DoubleUnaryOperator of) {
    double sum = 0;
    for (Map.Entry<Double, Long> bucket : counts.entrySet()) {
      sum += of.applyAsDouble(bucket.getKey()) * bucket.getValue().doubleValue();
    }
    return sum / (double) total;
  }
}
