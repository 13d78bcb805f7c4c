package dev.benchgate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.Comparison;
import dev.benchgate.model.Verdict;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Comparisons;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownReportTest {
  private static final Comparison SAME =
      Comparisons.measured(Benchmarks.LOOP, Verdict.UNCHANGED, 100, 100);

  @Test
  void itOpensWithTheVerdictAndTheBaselineAndThenTheTable() {
    assertThat(render(Comparisons.measured(Benchmarks.LOOP, Verdict.REGRESSED, 100, 150)).lines())
        .startsWith(
            "## Benchmarks failed: 1 regressed",
            "",
            "Baseline: stored by bench:save 3 days ago, from commit 0123456789 on main.",
            "",
            "| Benchmark | Baseline | Candidate | Change | 95% interval | Bytes/op | Verdict |",
            "| :-- | --: | --: | --: | --: | --: | :-- |",
            "| `Pricing.loop` | 100 ns/op | 150 ns/op | +50.0% | +47.0% to +53.0% | 64 | **regressed** |");
  }

  @Test
  void aRunWithoutABaselineSaysSo() {
    assertThat(
            MarkdownReport.render(
                new View(
                    Comparisons.outcome(
                        null, List.of(), Comparison.unmeasured(Benchmarks.LOOP, Verdict.NEW)))))
        .startsWith("## Benchmarks passed: 1 new\n\nBaseline: none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "<b>*x*</b>;`Pricing.loop p=<b>*x*</b>`",
        "a|b;`Pricing.loop p=a\\|b`",
        "`x`;`` Pricing.loop p=`x` ``",
        "a``b;``` Pricing.loop p=a``b ```"
      })
  void aParameterStaysTextInsideItsCell(String value, String cell) {
    assertThat(
            render(Comparison.unmeasured(Benchmarks.loop().param("p", value).build(), Verdict.NEW)))
        .contains("\n| " + cell + " | new |\n");
  }

  @Test
  void anExceptionCannotCloseItsFence() {
    assertThat(render(Comparisons.threw(Benchmarks.LOOP, "bad input:\n```\n# Title")))
        .contains("\n````\nbad input:\n```\n# Title\n````\n");
  }

  @Test
  void aRefusalCannotCloseItsFence() {
    assertThat(MarkdownReport.renderRefusal("bench.include \"```\""))
        .startsWith("## Benchmarks failed")
        .endsWith("\n````\nbench.include \"```\"\n````\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@team",
        "#12",
        "<img>",
        "[a](b)",
        "__init__",
        "$1",
        "C:\\shop",
        "https://shop.invalid/prices"
      })
  void aWordOfANoteThatWouldRenderOrLinkBecomesCode(String word) {
    String report =
        MarkdownReport.render(
            new View(
                Comparisons.outcome(
                    null,
                    List.of("Run " + word + " here."),
                    SAME.withNotes(List.of("Row " + word + " here.")))));

    assertThat(report).contains("Run `" + word + "` here.", "Row `" + word + "` here.");
  }

  @Test
  void aBranchsNameStaysText() {
    assertThat(
            MarkdownReport.render(
                new View(
                    Comparisons.outcome(Comparisons.baselineOn("fix/#12_<b>"), List.of(), SAME))))
        .contains("on `fix/#12_<b>");
  }

  private static String render(Comparison comparison) {
    return MarkdownReport.render(new View(Comparisons.outcome(comparison)));
  }
}
