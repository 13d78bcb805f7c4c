package dev.benchgate.compare;

import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Pair;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Where the pairs of one comparison come from: live forks, or a recording. */
public interface PairSource {
  /** Two fresh forks, one for each side. */
  Sitting open() throws IOException;

  /** What a reader should know about how the pairs were taken. */
  default List<String> notes() {
    return List.of();
  }

  /** When two forks are measured, and for how long. The first three go from closest to roughest. */
  enum Look {
    /** Once they are steady, and for long enough to meet a rare stall. */
    FULL,
    /** Once they are steady, for code that is known not to stall. */
    BRIEF,
    /** Once they are nearly steady, for code whose forks differ far more than its turns. */
    ROUGH,
    /** Past a slow start. */
    LATE
  }

  /** The life of two forks. Its methods throw {@link ForkFailure} when either side fails. */
  interface Sitting extends Closeable {
    /** Measures both forks. A second call measures them again, later in their lives. */
    Pair measure(Look look) throws IOException;

    /** Runs trial teardown, whose failure counts like any other. */
    void finish() throws IOException;
  }
}
