package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.testing.Benchmarks;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
  @ParameterizedTest
  @CsvSource({
    ",,true",
    "Pricing,,true",
    "^shop.*loop$,,true",
    "^Pricing,,false",
    "pricing,,false",
    ",loop,false",
    ",stream,true",
    "Pricing,loop,false",
    "SCHOOL,,false"
  })
  void aPatternMatchesAnyPartOfTheNameAndExclusionWins(
      String include, String exclude, boolean accepted) {
    assertThat(filter(include, exclude).accepts(Benchmarks.loop().param("cart", "SCHOOL").build()))
        .isEqualTo(accepted);
  }

  @Test
  void itNamesTheParametersThatMadeIt() {
    assertThat(filter("a", "b")).hasToString("bench.include \"a\" with bench.exclude \"b\"");
    assertThat(filter(null, "b")).hasToString("bench.exclude \"b\"");
  }

  private static Filter filter(String include, String exclude) {
    return new Filter(
        Optional.ofNullable(include).map(Pattern::compile),
        Optional.ofNullable(exclude).map(Pattern::compile));
  }
}
