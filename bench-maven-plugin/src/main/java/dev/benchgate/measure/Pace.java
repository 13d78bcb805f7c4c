package dev.benchgate.measure;

import dev.benchgate.compare.PairSource;
import dev.benchgate.model.Run;
import java.io.IOException;
import java.util.List;

/** Decides how many turns forks take, and how long those are. */
interface Pace {
  /** Gives one run for each fork of the rota, in its order. */
  List<Run> measure(Rota rota, PairSource.Look look) throws IOException;

  /** Whether short turns turned out to change the score, so that it takes none any more. */
  default boolean fellBackToDeclared() {
    return false;
  }
}
