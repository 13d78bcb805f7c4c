package dev.benchgate.model;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses benchmarks by name. As in JMH, a pattern may match any part of the name. */
public record Filter(Optional<Pattern> include, Optional<Pattern> exclude) {
  public boolean accepts(Benchmark benchmark) {
    String name = benchmark.id().name();
    return include.map(pattern -> pattern.matcher(name).find()).orElse(true)
        && !exclude.map(pattern -> pattern.matcher(name).find()).orElse(false);
  }

  @Override
  public String toString() {
    return Stream.concat(
            include.map(pattern -> "bench.include \"" + pattern + "\"").stream(),
            exclude.map(pattern -> "bench.exclude \"" + pattern + "\"").stream())
        .collect(joining(" with "));
  }
}
