package dev.benchgate.replay;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Pair;
import dev.benchgate.model.Run;
import dev.benchgate.model.Turn;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;

/** Draws pairs from a recording at random, and counts the time that their turns took. */
final class RecordedPairs implements PairSource {
  private final Recording recording;
  private final OptionalDouble slowdown;
  private final Random random;
  private double seconds;

  /**
   * With a {@code slowdown}, the recorded sides are taken to be the same code: they are swapped at
   * random, and the candidate's cost is multiplied by it.
   */
  RecordedPairs(Recording recording, OptionalDouble slowdown, Random random) {
    this.recording = recording;
    this.slowdown = slowdown;
    this.random = random;
  }

  double seconds() {
    return seconds;
  }

  @Override
  public Sitting open() {
    Recording.Cuts drawn = recording.pairs().get(random.nextInt(recording.pairs().size()));
    boolean swapped = random.nextBoolean();
    return new Sitting() {
      @Override
      public Pair measure(Look look) {
        Pair pair = drawn.at(look);
        for (Run run : List.of(pair.baseline(), pair.candidate())) {
          seconds += run.turns().stream().mapToDouble(Turn::wallNanos).sum() / 1e9;
        }
        return slowdown.isEmpty() ? pair : slowed(pair, swapped);
      }

      @Override
      public void finish() {}

      @Override
      public void close() {}
    };
  }

  private Pair slowed(Pair pair, boolean swapped) {
    return swapped
        ? new Pair(pair.candidate(), slowed(pair.baseline()), true)
        : new Pair(pair.baseline(), slowed(pair.candidate()), true);
  }

  private Run slowed(Run run) {
    List<Turn> turns = run.turns().stream().map(this::slowed).toList();
    return new Run(turns, run.firstMeasured(), run.steady(), null, run.origin());
  }

  private Turn slowed(Turn turn) {
    double factor = slowdown.orElseThrow();
    return new Turn(
        turn.askedNanos(),
        turn.wallNanos(),
        turn.work().stream()
            .map(work -> new Turn.Work(work.nanos(), work.operations() / factor))
            .toList(),
        turn.operations() / factor,
        turn.allocatedBytes(),
        turn.jvm(),
        turn.samples());
  }
}
