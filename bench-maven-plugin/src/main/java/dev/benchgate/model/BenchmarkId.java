package dev.benchgate.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** What makes two measurements, on either side, measurements of the same benchmark. */
public record BenchmarkId(String name, Map<String, String> params, Mode mode, int threads) {
  public BenchmarkId {
    params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
  }

  /** The name and the parameters, as in {@code shop.Pricing.loop cart=SCHOOL}. */
  public String title() {
    StringBuilder title = new StringBuilder(name);
    params.forEach((key, value) -> title.append(' ').append(key).append('=').append(value));
    return title.toString();
  }
}
