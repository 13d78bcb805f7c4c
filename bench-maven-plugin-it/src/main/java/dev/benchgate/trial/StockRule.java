package dev.benchgate.trial;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.MannWhitneyUTest;
import org.apache.commons.math3.stat.inference.TTest;

/** How teams judge two runs of stock JMH. Each takes the scores of each iteration of each fork. */
enum StockRule {
  MEAN("mean up by 5%"),
  MANN_WHITNEY("and Mann-Whitney on iterations"),
  WELCH("and Welch on forks");

  private static final double LIMIT = 1.05;
  private static final double SIGNIFICANCE = 0.05;

  final String label;

  StockRule(String label) {
    this.label = label;
  }

  boolean convicts(double[][] before, double[][] after) {
    double p =
        switch (this) {
          case MEAN -> 0;
          case MANN_WHITNEY -> new MannWhitneyUTest().mannWhitneyUTest(all(before), all(after));
          case WELCH -> new TTest().tTest(means(before), means(after));
        };
    return p < SIGNIFICANCE && StatUtils.mean(all(after)) > LIMIT * StatUtils.mean(all(before));
  }

  private static double[] all(double[][] forks) {
    return Arrays.stream(forks).flatMapToDouble(Arrays::stream).toArray();
  }

  private static double[] means(double[][] forks) {
    return Arrays.stream(forks).mapToDouble(StatUtils::mean).toArray();
  }
}
