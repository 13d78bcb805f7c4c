package dev.benchgate.model;

import java.util.Locale;

/** What became of one benchmark, from the worst to the best. */
public enum Verdict {
  FAILED,
  REGRESSED,
  INCOMPARABLE,
  INCONCLUSIVE,
  NEW,
  REMOVED,
  UNCHANGED,
  IMPROVED,
  IDENTICAL;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a reader should look at it, even in a build that passes. */
  public boolean isWorrying() {
    return compareTo(INCONCLUSIVE) <= 0;
  }

  /** Whether both sides were really set against each other. */
  public boolean compared() {
    return switch (this) {
      case REGRESSED, INCONCLUSIVE, UNCHANGED, IMPROVED, IDENTICAL -> true;
      case FAILED, INCOMPARABLE, NEW, REMOVED -> false;
    };
  }
}
