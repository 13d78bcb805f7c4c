package dev.benchgate.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LooseFilesTest {
  @TempDir Path module;

  @ParameterizedTest
  @CsvSource({
    "rates.csv, true",
    "data/access.log, true",
    "src/test/data/target/words.txt, true",
    ".rates, true",
    "src/main/java/Pricing.java, false",
    "pom.xml, false",
    "build.log, false",
    "target/classes/rates.csv, false",
    ".git/index, false",
    "reports/summary.md, false"
  })
  void whatBuildsAndEditorsWriteIsNoInput(String name, boolean counts) throws IOException {
    List<Path> outputs = List.of(module.resolve("data/../reports"));
    Locations.write(module.resolve("pom.xml"), "");
    String without = LooseFiles.fingerprint(module, outputs);
    Locations.write(module.resolve(name), "1");
    String before = LooseFiles.fingerprint(module, outputs);
    Locations.write(module.resolve(name), "2");

    assertThat(Stream.of(without, before, LooseFiles.fingerprint(module, outputs)).distinct())
        .hasSize(counts ? 3 : 1);
  }

  @Test
  void aLinkThatLeadsInACircleOrNowhereDoesNoHarm() throws IOException {
    String before = LooseFiles.fingerprint(module, List.of());
    Files.createSymbolicLink(module.resolve("circle"), module);
    Files.createSymbolicLink(module.resolve("nowhere"), module.resolve("gone"));

    assertThat(LooseFiles.fingerprint(module, List.of())).isEqualTo(before);
  }
}
