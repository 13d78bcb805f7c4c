package dev.benchgate.model;

import org.jspecify.annotations.Nullable;

/**
 * The verdict on one metric of one benchmark.
 *
 * @param <T> the metric's unit
 */
public record Finding<T>(
    Verdict verdict, @Nullable T baseline, @Nullable T candidate, @Nullable Change change) {

  public static <T> Finding<T> unmeasured(Verdict verdict) {
    return new Finding<>(verdict, null, null, null);
  }
}
