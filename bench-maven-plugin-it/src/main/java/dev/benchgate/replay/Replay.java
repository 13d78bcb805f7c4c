package dev.benchgate.replay;

import static java.util.Objects.requireNonNull;

import dev.benchgate.compare.Inquiry;
import dev.benchgate.model.Change;
import dev.benchgate.model.Cost;
import dev.benchgate.model.Finding;
import dev.benchgate.model.Schedule;
import dev.benchgate.model.Threshold;
import dev.benchgate.model.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.StringJoiner;

/**
 * Simulates builds from a {@code measurements.jsonl}, and prints how their verdicts fall.
 *
 * <p>Arguments: the file, the number of builds, the benchmarks in each, and then each slowdown to
 * inject, in percent, or {@code recorded} for the sides as they were.
 */
public final class Replay {
  private static final Threshold THRESHOLD = Threshold.parse("5%");

  private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
  private int failedBuilds;
  private int comparisons;
  private int covered;
  private int pairs;
  private double seconds;

  private Replay() {}

  public static void main(String[] args) throws IOException {
    if (args.length < 4) {
      System.err.println(
          "Usage: Replay measurements.jsonl BUILDS BENCHMARKS (PERCENT | recorded)...");
      System.exit(2);
    }
    List<Recording> recordings = Recording.read(Path.of(args[0]));
    int builds = Integer.parseInt(args[1]);
    int size = Integer.parseInt(args[2]);
    System.out.printf(
        Locale.ROOT,
        "%d benchmarks, %d pairs: %d off by over 10%%, %d unsteady%n",
        recordings.size(),
        recordings.stream().mapToInt(each -> each.pairs().size()).sum(),
        recordings.stream().mapToLong(Recording::wildPairs).sum(),
        recordings.stream()
            .flatMap(each -> each.pairs().stream())
            .filter(pair -> !pair.full().steady())
            .count());
    for (String percent : List.of(args).subList(3, args.length)) {
      OptionalDouble slowdown =
          percent.equals("recorded")
              ? OptionalDouble.empty()
              : OptionalDouble.of(1 + Double.parseDouble(percent) / 100);
      Replay replay = new Replay();
      Random random = new Random(1);
      for (int i = 0; i < builds; i++) {
        replay.build(
            random.ints(size, 0, recordings.size()).mapToObj(recordings::get).toList(),
            slowdown,
            random);
      }
      System.out.println(percent + "\n  " + replay.describe(builds, slowdown.isPresent()));
    }
  }

  /** One build, in which every benchmark has the same slowdown. */
  private void build(List<Recording> recordings, OptionalDouble slowdown, Random random)
      throws IOException {
    List<RecordedPairs> sources = new ArrayList<>();
    List<Inquiry> inquiries = new ArrayList<>();
    for (Recording recording : recordings) {
      RecordedPairs source = new RecordedPairs(recording, slowdown, random);
      Inquiry inquiry = new Inquiry(recording.benchmark(), THRESHOLD, Schedule.ADAPTIVE, source);
      while (!inquiry.isScreened()) {
        inquiry.screenOnce();
      }
      sources.add(source);
      inquiries.add(inquiry);
    }
    int suspects = inquiries.stream().mapToInt(Inquiry::suspects).sum();
    int convicted = 0;
    for (Inquiry inquiry : inquiries) {
      while (inquiry.suspects() > 0) {
        inquiry.confirmOnce(Inquiry.oddsToConvict(suspects, convicted, 1));
      }
      Finding<Cost> found = inquiry.result().time();
      Change change = requireNonNull(found.change());
      double truth = slowdown.orElse(1);
      verdicts.merge(found.verdict(), 1, Integer::sum);
      convicted += found.verdict() == Verdict.REGRESSED ? 1 : 0;
      comparisons++;
      covered += change.low() <= truth && truth <= change.high() ? 1 : 0;
      pairs += change.pairs();
    }
    failedBuilds += convicted > 0 ? 1 : 0;
    seconds += sources.stream().mapToDouble(RecordedPairs::seconds).sum();
  }

  private String describe(int builds, boolean truthIsKnown) {
    StringJoiner text = new StringJoiner("\n  ");
    text.add("builds failed: " + new Share(failedBuilds, builds));
    verdicts.forEach(
        (verdict, count) -> text.add(verdict.label() + ": " + new Share(count, comparisons)));
    if (truthIsKnown) {
      text.add("intervals that hold the truth: " + new Share(covered, comparisons));
    }
    text.add(
        String.format(
            Locale.ROOT,
            "%.1f pairs and %.1f s of turns a benchmark",
            (double) pairs / comparisons,
            seconds / comparisons));
    return text.toString();
  }
}
