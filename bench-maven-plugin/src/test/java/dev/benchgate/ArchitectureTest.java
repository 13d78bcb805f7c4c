package dev.benchgate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  /** A package may use only those of earlier rows. */
  private static final List<Set<String>> ROWS =
      List.of(
          Set.of("model", "stats", "process"),
          Set.of("compare", "gate", "store", "git", "host"),
          Set.of("measure", "baseline", "impact", "profile"),
          Set.of("report"),
          Set.of("workflow"),
          Set.of("maven"));

  private static final Path PLUGIN_FOLDER = Locations.of(Benchmark.class);
  private static final Path DRIVER_FOLDER = PLUGIN_FOLDER.resolveSibling("fork-classes");
  private static final JavaClasses PLUGIN = new ClassFileImporter().importPath(PLUGIN_FOLDER);

  @Test
  void everyClassIsInAPackageThatHasARow() {
    classes()
        .should()
        .resideInAnyPackage(packages(ROWS.stream().flatMap(Set::stream)))
        .check(PLUGIN);
  }

  @Test
  void importsPointOnlyToEarlierRows() {
    for (int row = 0; row < ROWS.size(); row++) {
      for (String name : ROWS.get(row)) {
        Stream<String> forbidden =
            ROWS.stream().skip(row).flatMap(Set::stream).filter(other -> !other.equals(name));
        noClasses()
            .that()
            .resideInAnyPackage(packages(Stream.of(name)))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packages(forbidden))
            .allowEmptyShould(true)
            .check(PLUGIN);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "org.apache.maven, maven",
    "org.eclipse.aether, maven",
    "org.codehaus.plexus, maven",
    "org.apache.commons.math3, stats",
    "com.fasterxml.jackson, store",
    "tools.jackson, store"
  })
  void aLibraryStaysInItsOnePackage(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(Stream.of(home)))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PLUGIN);
  }

  @Test
  void thePluginUsesNeitherJmhNorTheDriversClasses() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.openjdk.jmh..", "dev.benchgate.fork..")
        .check(PLUGIN);
  }

  @Test
  void theDriverNeedsOnlyTheJdkAndJmh() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.benchgate.fork..",
            "org.openjdk.jmh..",
            "java..",
            "javax.management..",
            "javax.tools..",
            "com.sun.management..")
        .check(new ClassFileImporter().importPath(DRIVER_FOLDER));
  }

  @Test
  void theDriverIsJava8Bytecode() throws IOException {
    List<String> files =
        ClassPath.filesIn(DRIVER_FOLDER).stream().filter(name -> name.endsWith(".class")).toList();

    assertThat(files)
        .isNotEmpty()
        .allSatisfy(name -> {
          short majorVersion =
              ByteBuffer.wrap(Files.readAllBytes(DRIVER_FOLDER.resolve(name))).getShort(6);
          assertThat(majorVersion).isEqualTo((short) 52);
        });
  }

  private static String[] packages(Stream<String> names) {
    return names.map(name -> "dev.benchgate." + name + "..").toArray(String[]::new);
  }
}
