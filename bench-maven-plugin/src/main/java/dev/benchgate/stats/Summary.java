package dev.benchgate.stats;

import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Descriptive statistics. */
public final class Summary {
  private Summary() {}

  public static double median(DoubleStream values) {
    return new Median().evaluate(values.toArray());
  }

  /** The sample's standard deviation. */
  public static double deviation(DoubleStream values) {
    return Math.sqrt(StatUtils.variance(values.toArray()));
  }

  /**
   * The standard error of a statistic, by the jackknife.
   *
   * @param leavingOneOut the statistic, worked out without each part of the data in turn
   */
  public static double jackknifeError(double[] leavingOneOut) {
    return Math.sqrt((leavingOneOut.length - 1) * StatUtils.populationVariance(leavingOneOut));
  }

  /** Half the width of Student's interval for a mean. */
  public static double meanError(double variance, long count, double confidence) {
    double t = new TDistribution(count - 1.0).inverseCumulativeProbability((1 + confidence) / 2);
    return t * Math.sqrt(variance / (double) count);
  }
}
