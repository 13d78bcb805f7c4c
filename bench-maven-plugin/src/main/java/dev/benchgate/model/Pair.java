package dev.benchgate.model;

/**
 * Two forks that were measured together. It is the sample that the statistics count.
 *
 * @param tookTurns false when the forks could not live together, and ran one after the other
 */
public record Pair(Run baseline, Run candidate, boolean tookTurns) {
  public boolean steady() {
    return baseline.steady() && candidate.steady();
  }
}
