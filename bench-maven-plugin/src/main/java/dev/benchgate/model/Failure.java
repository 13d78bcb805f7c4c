package dev.benchgate.model;

/**
 * Why a fork gave no score.
 *
 * @param detail the user's exception, a stack, or the JVM's last words
 */
public record Failure(Kind kind, String detail) {
  /** Each way that a fork can end badly. */
  public enum Kind {
    THREW("threw an exception", "Fix the benchmark or the code that it calls."),
    DID_NOT_LINK(
        "uses a class or member that is not on its class path",
        "Add the missing dependency, or compile again with mvn clean."),
    HUNG(
        "ran past the timeout",
        "Fix the hang, or raise bench.timeout if one set-up or operation needs that long."),
    EXITED("called System.exit", "A benchmark must return or throw: take that call out of it."),
    OUT_OF_MEMORY("ran out of memory", "Fix the leak, or raise -Xmx in bench.jvmArgs or in @Fork."),
    CRASHED("crashed the JVM", "The crash log names the frame at fault."),
    DIED("ended its JVM without a result", "Look for a bad JVM option or a call of Runtime.halt."),
    KILLED(
        "was killed, most likely for lack of memory",
        "Lower -Xmx in bench.jvmArgs or in @Fork, or use a machine with more memory."),
    FOREIGN_CLASSES(
        "loaded a class from outside its own class path",
        "Remove the JVM option or the manifest Class-Path that adds that place.");

    private final String cause;
    private final String cure;

    Kind(String cause, String cure) {
      this.cause = cause;
      this.cure = cure;
    }

    /** Completes "The candidate ...". */
    public String cause() {
      return cause;
    }

    public String cure() {
      return cure;
    }
  }
}
