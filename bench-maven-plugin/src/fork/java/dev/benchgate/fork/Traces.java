package dev.benchgate.fork;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.FailureAssistException;

/** Shows the user's part of an exception or a stack, without the harness around it. */
final class Traces {
  private static final int MOST_FRAMES = 12;
  private static final int MOST_CAUSES = 8;
  private static final int LONGEST_MESSAGE = 2000;

  private Traces() {}

  static boolean isHarness(StackTraceElement frame) {
    return frame.getClassName().endsWith("_jmhTest");
  }

  static Throwable userException(Throwable thrown) {
    if (thrown instanceof InvocationTargetException && thrown.getCause() != null) {
      return userException(thrown.getCause());
    }
    if (thrown instanceof BenchmarkException) {
      for (Throwable suppressed : thrown.getSuppressed()) {
        Throwable cause = userException(suppressed);
        if (!(cause instanceof FailureAssistException)) {
          return cause;
        }
      }
    }
    return thrown;
  }

  static String kindOf(Throwable thrown) {
    for (Throwable cause : causes(thrown)) {
      if (cause instanceof OutOfMemoryError) {
        return "OUT_OF_MEMORY";
      }
      if (cause instanceof NoClassDefFoundError
          || cause instanceof IncompatibleClassChangeError
          || cause instanceof VerifyError) {
        return "DID_NOT_LINK";
      }
    }
    return "THREW";
  }

  static String describe(Throwable thrown) {
    StringJoiner text = new StringJoiner("\nCaused by: ");
    for (Throwable cause : causes(thrown)) {
      String message = cause.toString();
      String shown = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
      text.add((shown + "\n" + describe(cause.getStackTrace())).trim());
    }
    return text.toString();
  }

  static String describe(StackTraceElement[] stack) {
    StringJoiner text = new StringJoiner("\n");
    for (int i = 0; i < Math.min(stack.length, MOST_FRAMES) && !isHarness(stack[i]); i++) {
      text.add("    at " + stack[i]);
    }
    return text.toString();
  }

  private static List<Throwable> causes(Throwable thrown) {
    List<Throwable> causes = new ArrayList<>();
    for (Throwable t = thrown; t != null && causes.size() < MOST_CAUSES; t = t.getCause()) {
      causes.add(t);
    }
    return causes;
  }
}
