package dev.benchgate.measure;

import dev.benchgate.model.Side;

/** The forks of a pair cannot go on as they are. A fresh pair has to be arranged otherwise. */
final class Hindrance extends RuntimeException {
  private static final long serialVersionUID = 1;

  enum Kind {
    /** A first turn takes far longer than the other side's: a held lock, or just a slow set-up. */
    HELD_UP,
    /** Together the forks would fill the machine's memory. */
    CROWDED,
    /** A fork works while it waits, which helps itself and slows the other. */
    BUSY_WHILE_WAITING,
    /**
     * The benchmark's thread cannot be kept on one core, or it starts threads, which would be too.
     */
    NEEDS_ALL_CORES
  }

  private final Kind kind;
  private final Side side;

  Hindrance(Kind kind, Side side) {
    super(kind + " in the " + side.label());
    this.kind = kind;
    this.side = side;
  }

  Kind kind() {
    return kind;
  }

  Side side() {
    return side;
  }
}
