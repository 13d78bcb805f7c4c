package dev.benchgate.stats;

/**
 * What one pair of forks showed, in natural logarithms of cost.
 *
 * @param error the standard error of the shift that shows within the pair, from turn to turn
 */
public record Observation(double baseline, double candidate, double error) {
  /** The logarithm of the candidate's cost over the baseline's. */
  public double shift() {
    return candidate - baseline;
  }

  public Observation swapped() {
    return new Observation(candidate, baseline, error);
  }
}
