package dev.benchgate.stats;

/** The true shift between the sides and its interval, in natural logarithms. */
public record Estimate(double shift, double low, double high) {}
