package dev.benchgate.fork;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Ends this JVM when its standard input closes. The operating system closes that pipe however the
 * plugin's JVM ends, also under SIGKILL.
 */
final class Lifeline {
  private static final long SHUTDOWN_HOOK_MILLIS = 2000;
  private static volatile boolean leaving;

  private Lifeline() {}

  /** Takes standard input over, and leaves an empty one for the user's code. */
  static Thread hold() {
    InputStream pipe = System.in;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    Thread thread = new Thread(() -> haltAtEndOf(pipe), "bench-lifeline");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Exits in order, so that the user's shutdown hooks get a moment to run. */
  static void leave(int status) {
    leaving = true;
    System.exit(status);
  }

  static boolean isLeaving() {
    return leaving;
  }

  private static void haltAtEndOf(InputStream pipe) {
    try {
      pipe.read();
      Thread.sleep(SHUTDOWN_HOOK_MILLIS);
    } catch (IOException | InterruptedException e) {
      System.err.println("The link to Maven broke: " + e);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
