package dev.benchgate.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Named.named;

import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchException;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Revision;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

class BaselineFolderTest {
  @TempDir Path temp;
  private BaselineFolder folder;

  @BeforeEach
  void chooseFolder() {
    folder = new BaselineFolder(temp.resolve("stored baseline"));
  }

  @Test
  void aMissingOrEmptyFolderHoldsNoBaseline() throws IOException {
    assertThat(folder.read()).isEmpty();

    Files.createDirectories(folder.path());
    assertThat(folder.read()).isEmpty();
  }

  @Test
  void whatIsWrittenIsReadBackWithoutTheOriginalFiles() throws IOException {
    Baseline written = store("one");
    PathUtils.deleteDirectory(temp.resolve("one"));

    assertHolds(folder, written);
    assertThat(entry(0).resolve("shop/Pricing.class")).hasContent("one");
  }

  @Test
  void aBaselineFromOutsideVersionControlHasNoRevision() throws IOException {
    Baseline written =
        new Baseline(
            "shop:shop",
            Baseline.Source.FIRST_RUN,
            Comparisons.STARTED,
            null,
            "VM",
            Set.of(),
            "",
            code("one").classPath());

    folder.write(written);

    assertHolds(folder, written);
  }

  @Test
  void aCopyAtAnotherPathStandsAlone() throws IOException {
    Baseline written = store("one");
    BaselineFolder copy =
        new BaselineFolder(Files.createDirectories(temp.resolve("cache/restored")));

    PathUtils.copyDirectory(folder.path(), copy.path());
    PathUtils.deleteDirectory(folder.path());

    assertHolds(copy, written);
  }

  /** Users keep baselines across upgrades. Never regenerate this resource: add another. */
  @Test
  void aBaselineOfFormat1OpensWhole() throws IOException {
    Baseline baseline =
        new BaselineFolder(Locations.of(getClass()).resolve("baseline-format-1"))
            .read()
            .orElseThrow();

    assertThat(baseline.source()).isEqualTo(Baseline.Source.FIRST_RUN);
    assertThat(baseline.created()).isEqualTo("2026-03-07T12:00:00Z");
    assertThat(baseline.revision())
        .isEqualTo(new Revision("0123456789abcdef0123456789abcdef01234567", "main", true));
    assertThat(baseline.jvm()).isEqualTo("Server VM 17 -Xmx1g");
    assertThat(baseline.proven())
        .containsExactlyInAnyOrder(
            new BenchmarkId("shop.Pricing.loop", Map.of(), Mode.AVERAGE_TIME, 1),
            new BenchmarkId("shop.Pricing.stream", Map.of("cart", "SCHOOL"), Mode.THROUGHPUT, 4));
    assertThat(baseline.classPath().entries())
        .extracting(ClassPath.Entry::role, ClassPath.Entry::name)
        .containsExactly(
            tuple(ClassPath.Role.TEST_CLASSES, "test-classes"),
                tuple(ClassPath.Role.MAIN_CLASSES, "classes"),
            tuple(ClassPath.Role.JMH, "harness.jar"),
                tuple(ClassPath.Role.DEPENDENCY, "money.jar"));
  }

  static Stream<Named<IOConsumer<BaselineFolderTest>>> damages() {
    return Stream.of(
        named(
            "a class is changed",
            test -> Files.writeString(test.entry(0).resolve("shop/Pricing.class"), "two")),
        named("a class is lost", test -> Files.delete(test.entry(0).resolve("shop/Pricing.class"))),
        named(
            "a class is added",
            test -> Files.writeString(test.entry(0).resolve("Extra.class"), "")),
        named("a jar is emptied", test -> Files.writeString(test.entry(1), "")),
        named("a jar is lost", test -> Files.delete(test.entry(1))),
        named(
            "all entries are lost",
            test -> PathUtils.deleteDirectory(test.folder.path().resolve("classpath"))),
        named("the manifest is lost", test -> Files.delete(test.manifest())),
        named("the manifest is empty", test -> test.editText(text -> "")),
        named(
            "the manifest is cut off",
            test -> test.editText(text -> text.substring(0, text.length() / 2))),
        named("the manifest is doubled", test -> test.editText(text -> text + text)),
        named("the manifest is null", test -> test.editText(text -> "null")),
        named("the manifest is a list", test -> test.editText(text -> "[]")),
        named(
            "the manifest is binary",
            test -> Files.write(test.manifest(), new byte[] {0, 0, -1, -2, 0, 7, 0, 0})),
        named(
            "the version is text", test -> test.editTree(tree -> tree.put("formatVersion", "one"))),
        named("the version is zero", test -> test.editTree(tree -> tree.put("formatVersion", 0))),
        named("the source is unknown", test -> test.editTree(tree -> tree.put("source", "guess"))),
        named("the date is no date", test -> test.editTree(tree -> tree.put("created", "Tuesday"))),
        named("a mode is unknown", test -> test.editText(text -> text.replace("avgt", "fast"))),
        named(
            "an entry is unlisted",
            test -> test.editTree(tree -> tree.withArray("classPath").remove(1))),
        named(
            "an entry is null",
            test -> test.editTree(tree -> tree.withArray("classPath").addNull())),
        named(
            "a name leaves its folder",
            test -> {
              Files.copy(test.entry(1), test.folder.path().resolve("money.jar"));
              test.editText(text -> text.replace("money.jar", "../../money.jar"));
            }));
  }

  @ParameterizedTest
  @MethodSource("damages")
  void damageIsRefusedUntilTheBaselineIsSavedAgain(IOConsumer<BaselineFolderTest> damage)
      throws IOException {
    Baseline written = store("one");

    damage.accept(this);
    assertDamaged();

    folder.write(written);
    assertHolds(folder, written);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"formatVersion", "source", "created", "jvm", "proven", "classPath", "fingerprint"})
  void aMissingFieldIsDamageThatIsNamed(String field) throws IOException {
    store("one");

    editTree(tree -> tree.remove(field));

    assertDamaged();
    assertThatThrownBy(folder::read).hasMessageContaining(field);
  }

  @ParameterizedTest
  @ValueSource(longs = {2, 4_294_967_297L})
  void aNewerFormatAsksForAnUpgradeWhateverItsFields(long version) throws IOException {
    store("one");

    editTree(tree -> tree.removeAll().put("formatVersion", version).put("layers", 3));

    assertThatThrownBy(folder::read)
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll("newer", "format " + version, "Upgrade");
  }

  @Test
  void aManifestSavedByAWindowsEditorStillOpens() throws IOException {
    Baseline written = store("one");

    editText(text -> "\ufeff" + text.replaceAll("\\R", "\r\n"));

    assertHolds(folder, written);
  }

  @Test
  void aFileInPlaceOfTheFolderIsRefused() throws IOException {
    Files.writeString(folder.path(), "");

    assertThatThrownBy(folder::read)
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll("bench.baselineDirectory", "is a file");
  }

  @Test
  void aFirstWriteThatIsCutShortLeavesAFirstRun() throws IOException {
    failToStore("one");
    assertThat(folder.read()).isEmpty();

    assertHolds(folder, store("one"));
  }

  @Test
  void aReplacementThatIsCutShortLeavesTheOldBaseline() throws IOException {
    Baseline old = store("one");

    failToStore("two");

    assertHolds(folder, old);
  }

  @Test
  void replacingLeavesNothingOfTheOldCode() throws IOException {
    store("one");
    Baseline replacement = store("two");
    BaselineFolder fresh = new BaselineFolder(temp.resolve("fresh"));
    fresh.write(replacement);

    assertHolds(folder, replacement);
    assertThat(ClassPath.filesIn(folder.path())).isEqualTo(ClassPath.filesIn(fresh.path()));
  }

  @Test
  void twoEntriesWithTheSameBytesAreBothKept() throws IOException {
    ClassPath twins = new ClassPath(List.of(jar("a.jar", "same"), jar("b.jar", "same")));
    Baseline written =
        new Baseline(
            "shop:shop",
            Baseline.Source.SAVE,
            Comparisons.STARTED,
            null,
            "VM",
            Set.of(),
            "",
            twins);

    folder.write(written);

    assertHolds(folder, written);
  }

  @Test
  void foreignFilesAreNeitherReadNorTouched() throws IOException {
    List<Path> foreign =
        Stream.of("notes.txt", "classpath/notes.txt", "classpath/lib/a.jar", "module/baseline.json")
            .map(folder.path()::resolve)
            .toList();
    for (Path file : foreign) {
      Locations.write(file, "mine");
    }
    assertThat(folder.read()).isEmpty();

    store("one");
    assertHolds(folder, store("two"));

    assertThat(foreign).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }

  private static void assertHolds(BaselineFolder folder, Baseline expected) throws IOException {
    Baseline read = folder.read().orElseThrow();
    assertThat(read).usingRecursiveComparison().ignoringFields("classPath").isEqualTo(expected);
    assertThat(read.classPath().fingerprint()).isEqualTo(expected.classPath().fingerprint());
    assertThat(read.classPath().entries())
        .allSatisfy(entry -> assertThat(entry.path()).startsWith(folder.path()));
  }

  private void assertDamaged() {
    assertThatThrownBy(folder::read)
        .isInstanceOf(BenchException.class)
        .hasMessageContainingAll(folder.path().toString(), "is damaged", "bench:save");
  }

  private Baseline code(String version) throws IOException {
    Path classes = temp.resolve(version).resolve("classes");
    Locations.write(classes.resolve("shop/Pricing.class"), version);
    ClassPath classPath =
        new ClassPath(
            List.of(
                ClassPath.Entry.read(ClassPath.Role.MAIN_CLASSES, classes),
                jar(version + "/money.jar", "money " + version)));
    return new Baseline(
        "shop:shop",
        Baseline.Source.SAVE,
        Comparisons.STARTED,
        new Revision("abc123", null, true),
        "VM " + version,
        Set.of(
            Benchmarks.LOOP.id(),
            Benchmarks.loop().param("title", "\"Éloge\"\n").threads(2).build().id()),
        "files " + version,
        classPath);
  }

  private ClassPath.Entry jar(String name, String content) throws IOException {
    return ClassPath.Entry.read(
        ClassPath.Role.DEPENDENCY, Locations.write(temp.resolve(name), content));
  }

  private Baseline store(String version) throws IOException {
    Baseline baseline = code(version);
    folder.write(baseline);
    return baseline;
  }

  /** The write stops at the second entry, which changes after it was hashed. */
  private void failToStore(String version) throws IOException {
    Baseline baseline = code(version);
    Files.writeString(baseline.classPath().entries().get(1).path(), "rebuilt");
    assertThatThrownBy(() -> folder.write(baseline)).hasMessageContaining("changed during the run");
  }

  private Path entry(int index) throws IOException {
    return folder.read().orElseThrow().classPath().entries().get(index).path();
  }

  private Path manifest() {
    return folder.path().resolve("baseline.json");
  }

  private void editText(UnaryOperator<String> edit) throws IOException {
    Files.writeString(manifest(), edit.apply(Files.readString(manifest())));
  }

  private void editTree(Consumer<ObjectNode> edit) throws IOException {
    ObjectNode tree = (ObjectNode) new ObjectMapper().readTree(manifest().toFile());
    edit.accept(tree);
    Files.writeString(manifest(), tree.toString());
  }
}
