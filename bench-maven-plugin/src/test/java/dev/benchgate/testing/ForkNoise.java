package dev.benchgate.testing;

import java.util.Random;

/** The ways that forks of the same code differ, as the logarithm of a fork's cost. */
public enum ForkNoise {
  NORMAL,
  HEAVY_TAILED,
  /** Half of the forks are 12% slower. */
  TWO_SPEEDS,
  /** Half of the forks are twice as slow, so that a streak looks like a large slowdown. */
  TWO_DISTANT_SPEEDS,
  /** One fork in 20 is four times slower. */
  WILD;

  public double draw(Random random) {
    double usual = 0.01 * random.nextGaussian();
    return switch (this) {
      case NORMAL -> 2 * usual;
      case HEAVY_TAILED -> usual / Math.sqrt(random.nextExponential());
      case TWO_SPEEDS -> usual + (random.nextBoolean() ? Math.log(1.12) : 0);
      case TWO_DISTANT_SPEEDS -> usual + (random.nextBoolean() ? Math.log(2) : 0);
      case WILD -> usual + (random.nextInt(20) == 0 ? Math.log(4) : 0);
    };
  }
}
