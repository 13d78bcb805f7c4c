package dev.benchgate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.compare.Scores;
import dev.benchgate.model.Benchmark;
import dev.benchgate.model.Comparison;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import dev.benchgate.testing.Runs;
import dev.benchgate.testing.Screen;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleReportTest {
  private static final Path SUMMARY = Path.of("summary.md");
  private static final Benchmark STREAM =
      Benchmarks.called("shop.Pricing.stream").param("n", "12").build();
  private static final Comparison SLOWER =
      Comparisons.measured(Benchmarks.LOOP, Verdict.REGRESSED, 1000, 1500);
  private static final Comparison SAME = Comparisons.measured(STREAM, Verdict.UNCHANGED, 5, 5);

  @Test
  void theTableAlignsNamesLeftAndNumbersRight() {
    Screen screen =
        print(
            SLOWER,
            SAME,
            Comparison.unmeasured(Benchmarks.called("shop.Old.run").build(), Verdict.REMOVED));

    assertThat(screen.lines)
        .containsSequence(
            "Benchmark               Baseline    Candidate  Change      95% interval  Bytes/op  Verdict",
            "Pricing.loop         1,000 ns/op  1,500 ns/op  +50.0%  +47.0% to +53.0%        64  [regressed]",
            "Pricing.stream n=12   5.00 ns/op   5.00 ns/op    0.0%    -2.0% to +2.0%        64  [unchanged]",
            "Old.run                                                                            [removed]");
    assertThat(screen.lines)
        .last()
        .isEqualTo("1 regressed, 1 removed, 1 unchanged in 1 min 15 s. Report: summary.md");
  }

  @Test
  void aFirstRunShowsNoEmptyColumns() {
    assertThat(
            print(Scores.alone(Benchmarks.LOOP, Verdict.NEW, List.of(Runs.allocating(24)))).lines)
        .containsSequence(
            "Benchmark     Candidate  Bytes/op  Verdict",
            "Pricing.loop  100 ns/op        24  [new]");
  }

  @Test
  void bothSidesShareOneUnit() {
    assertThat(
            print(Comparisons.measured(Benchmarks.LOOP, Verdict.REGRESSED, 50_000, 150_000)).lines)
        .anyMatch(line -> line.matches(".* 50.0 us/op +150 us/op .*"));
  }

  @Test
  void aPassWithADoubtEndsInAWarningAndACleanOneDoesNot() {
    assertThat(print(Comparisons.measured(STREAM, Verdict.INCONCLUSIVE, 100, 105)).warnings)
        .singleElement()
        .asString()
        .contains("1 inconclusive");
    assertThat(print(SAME).warnings).isEmpty();
  }

  @Test
  void aNoteThatRowsShareIsGivenOnce() {
    List<String> note = List.of("It changed.");

    assertThat(
            print(
                    SAME.withNotes(note),
                    Comparisons.measured(Benchmarks.LOOP, Verdict.UNCHANGED, 5, 5).withNotes(note))
                .lines)
        .containsSequence("Pricing.stream n=12", "Pricing.loop", "  It changed.")
        .containsOnlyOnce("  It changed.");
  }

  @Test
  void theFailureMessageGivesTheBenchmarkItsNumbersTheLimitAndTheReport() {
    assertThat(failureMessage(SLOWER, SAME))
        .contains(
            "1 benchmark ",
            "shop.Pricing.loop: regressed",
            "1,000 ns/op to 1,500 ns/op",
            "+50.0% (+47.0% to +53.0%)",
            "limit +5%",
            "bench:save",
            "Report: summary.md")
        .doesNotContain("stream");
  }

  @Test
  void theFailureMessageShowsTheUsersExceptionAndDoesNotOfferToAcceptIt() {
    assertThat(
            failureMessage(
                Comparisons.threw(
                    STREAM, "java.lang.IllegalStateException: no price\n\tat shop.Pricing.stream")))
        .contains(
            "shop.Pricing.stream n=12: failed",
            "threw an exception",
            "IllegalStateException: no price",
            "at shop.Pricing.stream")
        .doesNotContain("bench:save");
  }

  @Test
  void theFailureMessageNamesTheMethodOfAGroup() {
    Comparison group =
        new Comparison(
            Benchmarks.loop().group(1, 1).build(),
            "write",
            SLOWER.time(),
            null,
            null,
            List.of(),
            List.of());

    assertThat(failureMessage(group))
        .contains("shop.Pricing.loop (2 threads), method write: regressed");
  }

  private static String failureMessage(Comparison... comparisons) {
    return ConsoleReport.failureMessage(new View(Comparisons.outcome(comparisons)), SUMMARY);
  }

  private static Screen print(Comparison... comparisons) {
    Screen screen = new Screen();
    ConsoleReport.print(new View(Comparisons.outcome(comparisons)), SUMMARY, screen);
    return screen;
  }
}
