package dev.benchgate.workflow;

/** The benchmarks ran, and what they showed fails the build. */
public final class GateFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  GateFailure(String message) {
    super(message);
  }
}
