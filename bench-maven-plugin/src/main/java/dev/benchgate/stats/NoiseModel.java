package dev.benchgate.stats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Estimates the shift from as few as two pairs, which takes a model of their noise.
 *
 * <p>A pair is the true shift plus Student's t noise. Its scale joins the pair's own error with the
 * benchmark's noise from fork to fork, which is unknown and has a log-normal prior. A few pairs are
 * wild and say almost nothing. The estimate is the posterior of the shift under a flat prior.
 *
 * @param typicalNoise the median of the prior on the noise from fork to fork
 */
public record NoiseModel(double typicalNoise) {
  /** The prior's standard deviation, in logarithms: noise is within 6 times the typical. */
  private static final double NOISE_SPREAD = 0.9;

  private static final double WILD_SHARE = 0.02;
  private static final double WILD_SCALE = 0.5;

  /** Pairs with a long stall have a large error, and must not lose their say because of it. */
  private static final double LARGEST_ERROR_IN_NOISES = 3;

  private static final int NOISE_STEPS = 24;
  private static final int SHIFT_STEPS = 70;

  public Estimate estimate(List<Observation> pairs, double confidence) {
    double[] shifts = candidateShifts(pairs);
    double[] density = posterior(pairs, shifts);
    double[] below = new double[shifts.length];
    for (int i = 1; i < shifts.length; i++) {
      below[i] = below[i - 1] + (density[i] + density[i - 1]) / 2 * (shifts[i] - shifts[i - 1]);
    }
    return new Estimate(
        quantile(shifts, below, 0.5),
        quantile(shifts, below, (1 - confidence) / 2),
        quantile(shifts, below, (1 + confidence) / 2));
  }

  /** A grid that is fine where the posterior can peak, and reaches far beyond. */
  private static double[] candidateShifts(List<Observation> pairs) {
    double[] seen = pairs.stream().mapToDouble(Observation::shift).sorted().toArray();
    return DoubleStream.of(seen[0], Summary.median(Arrays.stream(seen)), seen[seen.length - 1])
        .flatMap(centre ->
            IntStream.rangeClosed(-SHIFT_STEPS, SHIFT_STEPS)
                .mapToDouble(step -> centre + 0.004 * Math.sinh(8.0 * step / SHIFT_STEPS)))
        .sorted()
        .toArray();
  }

  /** Up to a factor, with the noise integrated out. */
  private double[] posterior(List<Observation> pairs, double[] shifts) {
    double[][] logs = new double[NOISE_STEPS + 1][shifts.length];
    double peak = Double.NEGATIVE_INFINITY;
    for (int n = 0; n <= NOISE_STEPS; n++) {
      double z = -3 + 8.0 * n / NOISE_STEPS;
      double noise = typicalNoise * Math.exp(NOISE_SPREAD * z);
      Arrays.fill(logs[n], -z * z / 2);
      for (Observation pair : pairs) {
        double error = Math.min(pair.error(), LARGEST_ERROR_IN_NOISES * typicalNoise);
        double scale = Math.hypot(noise, error);
        for (int s = 0; s < shifts.length; s++) {
          double off = pair.shift() - shifts[s];
          logs[n][s] +=
              Math.log(
                  (1 - WILD_SHARE) * student(off, scale) + WILD_SHARE * student(off, WILD_SCALE));
        }
      }
      peak = Math.max(peak, Arrays.stream(logs[n]).max().orElseThrow());
    }
    double[] density = new double[shifts.length];
    for (double[] row : logs) {
      for (int s = 0; s < shifts.length; s++) {
        density[s] += Math.exp(row[s] - peak);
      }
    }
    return density;
  }

  /** Student's density with five degrees of freedom, up to a factor. */
  private static double student(double off, double scale) {
    double base = 1 + off * off / (5 * scale * scale);
    return 1 / (scale * base * base * base);
  }

  private static double quantile(double[] shifts, double[] below, double share) {
    double wanted = share * below[below.length - 1];
    int i = 1;
    while (below[i] < wanted) {
      i++;
    }
    double part = (wanted - below[i - 1]) / (below[i] - below[i - 1]);
    return shifts[i - 1] + part * (shifts[i] - shifts[i - 1]);
  }
}
