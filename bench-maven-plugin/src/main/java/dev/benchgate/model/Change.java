package dev.benchgate.model;

/** The candidate's cost over the baseline's, with its interval. Above 1 is worse in every mode. */
public record Change(double ratio, double low, double high, int pairs) {
  public static final double CONFIDENCE = 0.95;
}
