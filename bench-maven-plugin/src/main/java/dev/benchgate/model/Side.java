package dev.benchgate.model;

import java.util.Locale;

/** The old code or the new. */
public enum Side {
  BASELINE,
  CANDIDATE;

  public Side other() {
    return this == BASELINE ? CANDIDATE : BASELINE;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
