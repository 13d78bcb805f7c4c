package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Run;
import java.io.IOException;
import java.util.List;

/** Decides how many turns forks take, and how long those are. */
interface Pace {
  /** Gives one run for each fork of the rota, in its order. */
  List<Run> measure(Rota rota, PairSource.Warmup warmup) throws IOException;

  /** What a reader should know about the turns that were taken. */
  default List<String> notes() {
    return List.of();
  }
}
