package dev.benchgate.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassPathTest {
  @TempDir Path temp;

  @Test
  void aFoldersHashDependsOnNamesAndContentAlone() throws IOException {
    String hash = folder("one", "a.txt", "1").hash();
    Locations.write(temp.resolve("two/.DS_Store"), "icons");

    assertThat(folder("two", "a.txt", "1").hash()).isEqualTo(hash);
    assertThat(folder("renamed", "b.txt", "1").hash()).isNotEqualTo(hash);
    assertThat(folder("edited", "a.txt", "2").hash()).isNotEqualTo(hash);
  }

  @Test
  void theOrderOfEntriesIsPartOfTheFingerprint() throws IOException {
    ClassPath.Entry one = folder("one", "a.txt", "1");
    ClassPath.Entry two = folder("two", "a.txt", "2");

    assertThat(new ClassPath(List.of(one, two)).fingerprint())
        .isNotEqualTo(new ClassPath(List.of(two, one)).fingerprint());
  }

  @Test
  void aSideTakesOnlyTheOthersJmh() throws IOException {
    ClassPath.Entry library = folder("one", "a.txt", "1");
    ClassPath.Entry newJmh = new ClassPath.Entry(ClassPath.Role.JMH, temp, "new");
    ClassPath old =
        new ClassPath(List.of(new ClassPath.Entry(ClassPath.Role.JMH, temp, "old"), library));

    assertThat(old.withJmhOf(new ClassPath(List.of(folder("two", "a.txt", "2"), newJmh))).entries())
        .containsExactly(newJmh, library);
  }

  private ClassPath.Entry folder(String name, String file, String content) throws IOException {
    return ClassPath.Entry.read(
        ClassPath.Role.DEPENDENCY,
        Locations.write(temp.resolve(name).resolve(file), content).getParent());
  }
}
