package dev.benchgate.measure;

import dev.benchgate.compare.Observer;
import dev.benchgate.compare.PairSource;
import dev.benchgate.compare.Stalls;
import dev.benchgate.model.Run;
import dev.benchgate.model.Scorer;
import dev.benchgate.model.Turn;
import dev.benchgate.stats.Observation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Finds the window of turns to measure. The turns that show a fork to be warm are its measurement,
 * which is as accurate as taking more afterwards.
 *
 * <p>It sees turns only, so recordings can be replayed through it.
 */
public final class WarmupRule {
  private static final double SECOND = 1e9;
  private static final double LONGEST_WINDOW = 1.8 * SECOND;
  private static final int FEWEST_ROUNDS = 4;
  private static final double ERROR_AS_SHARE_OF_A_LARGE_SHIFT = 0.1;

  /** With the warm-up, this is what a fresh pair would cost. */
  private static final double LAUNCH = 0.6 * SECOND;

  private static final double WALL_TIME_CAP = 30 * SECOND;
  private static final int FEWEST_ROUNDS_AT_CAP = 16;

  /**
   * The rounds to measure, from the first and up to but not including the end.
   *
   * @param steady false when the rule gave up, and took the latest rounds as they were
   */
  public record Window(int firstRound, int endRound, boolean steady) {
    /** The run that this window makes of a fork's turns. */
    public Run of(List<Turn> turns, @Nullable Turn shortest, Run.Origin origin) {
      return new Run(List.copyOf(turns.subList(0, endRound)), firstRound, steady, shortest, origin);
    }
  }

  private final Scorer scorer;
  private final Steadiness steadiness;
  private final Demands demands;
  private final int firstRound;
  private OptionalInt steadyFrom = OptionalInt.empty();

  /** Takes the number of rounds that an earlier measurement of the same forks has used. */
  public WarmupRule(Scorer scorer, PairSource.Look look, int roundsUsed) {
    this.scorer = scorer;
    demands = Demands.of(look);
    steadiness = new Steadiness(scorer, demands);
    firstRound = Math.max(1, roundsUsed);
  }

  /** Call this after each round, with each fork's turns. It is empty while more are needed. */
  public Optional<Window> after(List<List<Turn>> sides) {
    int rounds = sides.getFirst().size();
    if (steadyFrom.isPresent() && !steadiness.memoryIsSettled(sides, steadyFrom.getAsInt())) {
      // A heap may grow at any time. What was measured until then is good.
      return Optional.of(new Window(steadyFrom.getAsInt(), rounds - 1, true));
    }
    if (steadyFrom.isEmpty()) {
      OptionalInt latest = latest(sides, demands.shortestWindow());
      if (latest.isPresent() && steadiness.holds(sides, latest.getAsInt())) {
        steadyFrom = latest;
      }
    }
    if (steadyFrom.isPresent()) {
      int from = steadyFrom.getAsInt();
      List<List<Integer>> stalls =
          sides.stream()
              .map(turns -> Stalls.in(scorer, turns.subList(from, rounds)))
              .filter(found -> !found.isEmpty())
              .toList();
      Window whole = new Window(from, rounds, true);
      if (running(sides, from, rounds) >= LONGEST_WINDOW) {
        return Optional.of(stalls.size() == 1 ? inWholePeriods(whole, stalls.getFirst()) : whole);
      }
      // Its error is least just before the next stall, so stopping by that would understate them.
      return stalls.isEmpty() && isPrecise(sides, from) ? Optional.of(whole) : Optional.empty();
    }
    OptionalInt last = isAtCap(sides) ? latest(sides, LONGEST_WINDOW) : OptionalInt.empty();
    return last.stream().mapToObj(from -> new Window(from, rounds, false)).findFirst();
  }

  /** The start of the latest window in which every fork ran for so long, if warm-up allows one. */
  private OptionalInt latest(List<List<Turn>> sides, double nanos) {
    int rounds = sides.getFirst().size();
    int from = rounds - FEWEST_ROUNDS;
    while (from >= firstRound && running(sides, from, rounds) < nanos) {
      from--;
    }
    return from >= firstRound && running(sides, 0, from) >= demands.leastWarmup()
        ? OptionalInt.of(from)
        : OptionalInt.empty();
  }

  /** From one stall to another, so that each comes with its share of the work between them. */
  private static Window inWholePeriods(Window whole, List<Integer> stalls) {
    int first = whole.firstRound() + stalls.getFirst() + 1;
    int end = whole.firstRound() + stalls.getLast() + 1;
    boolean enoughIsLeft = 3 * (end - first) >= whole.endRound() - whole.firstRound();
    return enoughIsLeft ? new Window(first, end, true) : whole;
  }

  private boolean isPrecise(List<List<Turn>> sides, int from) {
    int rounds = sides.getFirst().size();
    if (sides.size() == 1) {
      return true;
    }
    Observation seen =
        Observer.observe(
            scorer, sides.get(0).subList(from, rounds), sides.get(1).subList(from, rounds));
    // Below this error, a second is better spent on a fresh pair than on more turns of this one.
    double breakEven =
        demands.noiseBetweenForks()
            * Math.sqrt(wall(sides, from, rounds) / (LAUNCH + wall(sides, 0, from)));
    return seen.error()
        <= Math.max(breakEven, ERROR_AS_SHARE_OF_A_LARGE_SHIFT * Math.abs(seen.shift()));
  }

  private boolean isAtCap(List<List<Turn>> sides) {
    int rounds = sides.getFirst().size();
    return rounds - firstRound >= FEWEST_ROUNDS_AT_CAP
        && wall(sides, firstRound, rounds)
            >= WALL_TIME_CAP * sides.size() / 2 + demands.leastWarmup();
  }

  private static double wall(List<List<Turn>> sides, int from, int to) {
    return sides.stream()
        .flatMap(turns -> turns.subList(from, to).stream())
        .mapToDouble(Turn::wallNanos)
        .sum();
  }

  /** The running time of the fork that had the least. */
  private double running(List<List<Turn>> sides, int from, int to) {
    return sides.stream()
        .mapToDouble(turns -> steadiness.running(turns.subList(from, to)))
        .min()
        .orElseThrow();
  }
}
