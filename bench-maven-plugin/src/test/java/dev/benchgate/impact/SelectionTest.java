package dev.benchgate.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Named.named;

import dev.benchgate.impact.Assignment.Opponent;
import dev.benchgate.impact.Assignment.Reason;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Filter;
import dev.benchgate.model.Mode;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SelectionTest {
  private static final Benchmark LOOP = loop().build();
  private static final Filter ALL = new Filter(Optional.empty(), Optional.empty());

  private static ClassPath original;
  private static ClassPath originalInMain;

  @TempDir Path temp;

  @BeforeAll
  static void compileOriginals(@TempDir Path folder) throws IOException {
    original = Shop.withTestBenchmark().compileIn(folder.resolve("test"));
    originalInMain = Shop.withMainBenchmark().compileIn(folder.resolve("main"));
  }

  static Stream<Named<Shop>> editsThatLeaveTheBenchmarkAlone() {
    return Stream.of(
        named("production code", Shop.withTestBenchmark().edit("Pricing", "7", "8")),
        named("a dependency", Shop.withTestBenchmark().library("money 2")),
        named("a unit test", Shop.withTestBenchmark().edit("PricingTest", "175", "200")),
        named(
            "line numbers and local names",
            Shop.withTestBenchmark()
                .edit("Bench", "public int", "\n\n// Warm.\npublic int")
                .edit("Sizes", "count", "number")));
  }

  @ParameterizedTest
  @MethodSource("editsThatLeaveTheBenchmarkAlone")
  void anUntouchedBenchmarkMeetsItsOldSelfWithoutRemark(Shop edited) throws IOException {
    assertThat(assign(original, edited.compileIn(temp), LOOP))
        .isEqualTo(
            new Assignment(
                LOOP, Reason.ALL_SELECTED, null, List.of(Opponent.OWN_BENCHMARK), List.of()));
  }

  static Stream<Named<Shop>> editsOfTheBenchmark() {
    return Stream.of(
        named("its method", Shop.withTestBenchmark().edit("Bench", "titles +", "titles *")),
        named("a nested class", Shop.withTestBenchmark().edit("Bench", "10", "20")),
        named("its superclass", Shop.withTestBenchmark().edit("Stock", "40", "4")),
        named("a helper's helper", Shop.withTestBenchmark().edit("Sizes", "25", "5")),
        named("a test resource", Shop.withTestBenchmark().testResource("carts.csv", "1")));
  }

  @ParameterizedTest
  @MethodSource("editsOfTheBenchmark")
  void aChangedBenchmarkMeetsItsOldSelfAndSaysSo(Shop edited) throws IOException {
    assertThat(assign(original, edited.compileIn(temp), LOOP))
        .isEqualTo(
            new Assignment(
                LOOP,
                Reason.BENCHMARK_CHANGED,
                null,
                List.of(Opponent.OWN_BENCHMARK),
                List.of("The benchmark itself changed.")));
  }

  @Test
  void theListThatJmhsAnnotationProcessorWritesIsNoPartOfABenchmark() throws IOException {
    ClassPath before =
        Shop.withTestBenchmark()
            .testResource("META-INF/BenchmarkList", "loop")
            .testResource("META-INF/CompilerHints", "loop")
            .compileIn(temp.resolve("before"));
    ClassPath after =
        Shop.withTestBenchmark()
            .testResource("META-INF/BenchmarkList", "loop\nanother")
            .testResource("META-INF/CompilerHints", "loop\nanother")
            .compileIn(temp.resolve("after"));

    assertThat(assign(before, after, LOOP).reason()).isEqualTo(Reason.ALL_SELECTED);
  }

  static Stream<Named<Shop>> editsOfWhatIsMeasured() {
    return Stream.of(
        named("production code", Shop.withTestBenchmark().edit("Pricing", "7", "8")),
        named("a dependency", Shop.withTestBenchmark().library("money 2")));
  }

  @ParameterizedTest
  @MethodSource("editsOfWhatIsMeasured")
  void aSmallerInputCannotHideAChangeInWhatIsMeasured(Shop edited) throws IOException {
    assertThat(assign(original, edited.edit("Sizes", "25", "5").compileIn(temp), LOOP).opponents())
        .containsExactly(Opponent.OWN_BENCHMARK, Opponent.BORROWED_BENCHMARK);
  }

  @ParameterizedTest
  @CsvSource({
    "Pricing, 7, ALL_SELECTED",
    "Bench, 10, BENCHMARK_CHANGED",
    "Stock, 40, BENCHMARK_CHANGED"
  })
  void amongMainClassesBenchmarkCodeIsToldFromProductionCode(
      String className, String number, Reason expected) throws IOException {
    Assignment assignment =
        assign(
            originalInMain,
            Shop.withMainBenchmark().edit(className, number, "99").compileIn(temp),
            LOOP);

    assertThat(assignment.reason()).isEqualTo(expected);
    assertThat(assignment.opponents()).containsExactly(Opponent.OWN_BENCHMARK);
  }

  @Test
  void aClassTooNewToReadIsComparedByItsBytes() throws IOException {
    ClassPath before = fromTheFuture(Shop.withTestBenchmark().compileIn(temp.resolve("before")));
    ClassPath after =
        fromTheFuture(
            Shop.withTestBenchmark().edit("Sizes", "25", "5").compileIn(temp.resolve("after")));

    assertThat(assign(before, before, LOOP).reason()).isEqualTo(Reason.ALL_SELECTED);
    assertThat(assign(before, after, LOOP).reason()).isEqualTo(Reason.BENCHMARK_CHANGED);
  }

  @Test
  void anotherCountOfOperationsIsIncomparable() throws IOException {
    Assignment assignment = assign(original, original, loop().operationsPerInvocation(100).build());

    assertThat(assignment.reason()).isEqualTo(Reason.INCOMPARABLE);
    assertThat(assignment.opponents()).isEmpty();
    assertThat(assignment.notes())
        .singleElement()
        .asString()
        .contains("from 1 to 100", "bench:save");
  }

  @Test
  void anIncomparableBenchmarkStillTestsChangedProductionCode() throws IOException {
    ClassPath edited = Shop.withTestBenchmark().edit("Pricing", "7", "8").compileIn(temp);

    assertThat(assign(original, edited, loop().operationsPerInvocation(100).build()).opponents())
        .containsExactly(Opponent.BORROWED_BENCHMARK);
  }

  @Test
  void aGroupWhoseThreadsMovedIsIncomparable() throws IOException {
    assertThat(assign(List.of(loop().group(3, 1).build()), loop().group(1, 3).build(), ALL))
        .extracting(Assignment::reason)
        .containsExactly(Reason.INCOMPARABLE);
  }

  @Test
  void newForkOptionsAreSaidToBeUnmeasured() throws IOException {
    ClassPath edited =
        Shop.withTestBenchmark()
            .edit(
                "Bench",
                "public int",
                "@org.openjdk.jmh.annotations.Fork(jvmArgsAppend = \"-Xint\") public int")
            .compileIn(temp);

    assertThat(assign(original, edited, loop().jvmArgs("-Xint").build()).notes())
        .anyMatch(note -> note.contains("@Fork"));
  }

  static Stream<Named<Benchmark>> otherIdentities() {
    return Stream.of(
        named("parameter", loop().param("cart", "SCHOOL").build()),
        named("mode", loop().mode(Mode.THROUGHPUT).build()),
        named("threads", loop().threads(2).build()));
  }

  @ParameterizedTest
  @MethodSource("otherIdentities")
  void anotherIdentityIsNewAndTheOldOneIsRemoved(Benchmark now) throws IOException {
    assertThat(assign(List.of(LOOP), now, ALL))
        .extracting(Assignment::benchmark, Assignment::reason, Assignment::opponents)
        .containsExactly(
            tuple(now, Reason.NOT_IN_BASELINE, List.of(Opponent.BORROWED_BENCHMARK)),
            tuple(LOOP, Reason.REMOVED, List.of()));
  }

  @Test
  void aBenchmarkThatTheFilterLeavesOutIsNotRemoved() throws IOException {
    Filter onlyLoop = new Filter(Optional.of(Pattern.compile("loop")), Optional.empty());

    assertThat(
            assign(List.of(LOOP, Benchmarks.called("shop.Bench.stream").build()), LOOP, onlyLoop))
        .extracting(Assignment::reason)
        .containsExactly(Reason.ALL_SELECTED);
  }

  @Test
  void identicalCodeIsSkippedOnlyIfItWasSeenToWorkOnThisJvm() {
    Baseline baseline = Comparisons.baselineOn("main");
    Set<BenchmarkId> proven = baseline.provenOn(baseline.jvm());

    assertThat(Selection.identical(Benchmarks.LOOP, proven).reason()).isEqualTo(Reason.IDENTICAL);
    assertThat(Selection.identical(Benchmarks.loop().threads(2).build(), proven).reason())
        .isEqualTo(Reason.UNPROVEN);
    assertThat(Selection.identical(Benchmarks.LOOP, baseline.provenOn("Other VM")).reason())
        .isEqualTo(Reason.UNPROVEN);
  }

  @ParameterizedTest
  @CsvSource({"Pricing, 7, compare: Pricing.price changed", "PricingTest, 175, skip: identical"})
  void onlyWhatAChangeReachesIsCompared(String className, String number, String plan)
      throws IOException {
    ClassPath edited = Shop.withTestBenchmark().edit(className, number, "99").compileIn(temp);

    assertThat(assign(original, edited, Selection.Scope.CHANGED, List.of(LOOP), LOOP, ALL))
        .extracting(Assignment::explanation)
        .containsExactly(plan);
  }

  private static ClassPath fromTheFuture(ClassPath code) throws IOException {
    Path file = code.entries().get(0).path().resolve("shop/Bench.class");
    Files.write(file, ByteBuffer.wrap(Files.readAllBytes(file)).putShort(6, (short) 200).array());
    return code;
  }

  private static Benchmarks loop() {
    return Benchmarks.called("shop.Bench.loop");
  }

  private static Assignment assign(ClassPath before, ClassPath after, Benchmark now)
      throws IOException {
    List<Assignment> assignments =
        assign(before, after, Selection.Scope.ALL, List.of(LOOP), now, ALL);
    assertThat(assignments).hasSize(1);
    return assignments.get(0);
  }

  private static List<Assignment> assign(List<Benchmark> old, Benchmark now, Filter filter)
      throws IOException {
    return assign(original, original, Selection.Scope.ALL, old, now, filter);
  }

  private static List<Assignment> assign(
      ClassPath before,
      ClassPath after,
      Selection.Scope scope,
      List<Benchmark> old,
      Benchmark now,
      Filter filter)
      throws IOException {
    try (Impact impact = new Impact(before, after, false, List.of())) {
      return new Selection(
              old,
              new BenchmarkCode(before, old),
              new BenchmarkCode(after, List.of(now)),
              impact,
              scope,
              Set.of(LOOP.id()))
          .assign(List.of(now), filter);
    }
  }
}
