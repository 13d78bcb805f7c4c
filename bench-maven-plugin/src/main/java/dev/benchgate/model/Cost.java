package dev.benchgate.model;

import java.util.concurrent.TimeUnit;

/** The time for one operation. In throughput mode it is the inverse of the score. */
public record Cost(double nanos) {
  /** The number that JMH would show. */
  public double score(Mode mode, TimeUnit unit) {
    double inUnit = nanos / (double) unit.toNanos(1);
    return mode == Mode.THROUGHPUT ? 1 / inUnit : inUnit;
  }

  /** The unit of {@link #score}, as JMH writes it. */
  public static String scoreUnit(Mode mode, TimeUnit unit) {
    return mode == Mode.THROUGHPUT ? "ops/" + symbol(unit) : symbol(unit) + "/op";
  }

  public static String symbol(TimeUnit unit) {
    return switch (unit) {
      case NANOSECONDS -> "ns";
      case MICROSECONDS -> "us";
      case MILLISECONDS -> "ms";
      case SECONDS -> "s";
      case MINUTES -> "min";
      case HOURS -> "hr";
      case DAYS -> "day";
    };
  }
}
