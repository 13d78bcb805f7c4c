package dev.benchgate.testing;

import dev.benchgate.compare.PairSource;
import dev.benchgate.compare.PairSource.Sitting;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** Pairs of seeded, make-believe forks. The baseline takes 100 ns an operation. */
public final class SimulatedPairs implements PairSource {
  private static final int TURNS = 10;
  private static final long TURN_NANOS = 200_000_000;

  /** How many times slower than the baseline the candidate is at one moment. */
  public interface Slowdown {
    double at(Moment moment);
  }

  /** Counts from 0. {@code late} is true past a slow start. */
  public record Moment(int pair, int turn, int member, boolean late) {}

  private final Random random;
  private final Slowdown slowdown;
  private final List<Look> looks = new ArrayList<>();
  private ToDoubleFunction<Random> forkNoise = source -> 0.003 * source.nextGaussian();
  private int members = 1;
  private IntPredicate steady = pair -> true;
  private boolean tookTurns = true;
  private int opened;
  private int finished;
  private int closed;

  public SimulatedPairs(long seed, Slowdown slowdown) {
    this.random = new Random(seed);
    this.slowdown = slowdown;
  }

  public static SimulatedPairs atRatio(double ratio) {
    return new SimulatedPairs(1, moment -> ratio);
  }

  public SimulatedPairs noise(ForkNoise noise) {
    forkNoise = noise::draw;
    return this;
  }

  public SimulatedPairs members(int count) {
    members = count;
    return this;
  }

  public SimulatedPairs steadyIn(IntPredicate pair) {
    steady = pair;
    return this;
  }

  public SimulatedPairs oneAfterTheOther() {
    tookTurns = false;
    return this;
  }

  public int opened() {
    return opened;
  }

  public List<Look> looks() {
    return looks;
  }

  public int finished() {
    return finished;
  }

  public int closed() {
    return closed;
  }

  @Override
  public List<String> notes() {
    return tookTurns ? List.of() : List.of("They ran one after the other.");
  }

  @Override
  public Sitting open() {
    int pair = opened++;
    double baselineNanos = 100 * Math.exp(forkNoise.applyAsDouble(random));
    double candidateNanos = 100 * Math.exp(forkNoise.applyAsDouble(random));
    return new Sitting() {
      @Override
      public Pair measure(Look look) {
        looks.add(look);
        boolean late = look == Look.LATE;
        return new Pair(
            run(pair, late, moment -> baselineNanos),
            run(pair, late, moment -> candidateNanos * slowdown.at(moment)),
            tookTurns);
      }

      @Override
      public void finish() {
        finished++;
      }

      @Override
      public void close() {
        closed++;
      }
    };
  }

  private Run run(int pair, boolean late, ToDoubleFunction<Moment> nanos) {
    List<Turn> turns = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      double[] costs = new double[members];
      for (int member = 0; member < members; member++) {
        costs[member] =
            nanos.applyAsDouble(new Moment(pair, turn, member, late))
                * Math.exp(0.003 * random.nextGaussian());
      }
      turns.add(Runs.turn(TURN_NANOS, 0, Runs.QUIET, costs));
    }
    return new Run(turns, 0, steady.test(pair), null, Runs.ORIGIN);
  }
}
