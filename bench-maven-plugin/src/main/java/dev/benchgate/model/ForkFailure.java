package dev.benchgate.model;

/** A fork ended without a score. */
public final class ForkFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Side side;
  private final Failure.Kind kind;
  private final String detail;

  public ForkFailure(Side side, Failure.Kind kind, String detail) {
    super("The " + side.label() + " " + kind.cause() + "\n" + detail);
    this.side = side;
    this.kind = kind;
    this.detail = detail;
  }

  public Side side() {
    return side;
  }

  public Failure failure() {
    return new Failure(kind, detail);
  }
}
