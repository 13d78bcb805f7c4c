package dev.benchgate.fork;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reports a set-up or an operation that outlasts the timeout. JMH's own timeout never sees a hang
 * in either, and a turn holds several of them, so each call from the harness is timed apart.
 */
final class Watchdog implements Runnable {
  private static final int LOOKS_PER_TIMEOUT = 10;

  private final long timeoutNanos;
  private final Replies replies;
  private final Thread driver = Thread.currentThread();
  private volatile @Nullable Turn turn;

  private static final class Turn {
    final long due;

    /** When each thread was first seen at each place in the harness. */
    Map<List<Object>, Long> firstSeen = new HashMap<>();

    Turn(long due) {
      this.due = due;
    }
  }

  Watchdog(long timeoutNanos, Replies replies) {
    this.timeoutNanos = timeoutNanos;
    this.replies = replies;
  }

  void turnBegins(long lengthNanos) {
    turn = new Turn(System.nanoTime() + lengthNanos);
  }

  void turnEnds() {
    turn = null;
  }

  @Override
  public void run() {
    try {
      while (true) {
        TimeUnit.NANOSECONDS.sleep(timeoutNanos / LOOKS_PER_TIMEOUT);
        Turn current = turn;
        // Looking at stacks stops every thread, so a turn that keeps its time is left alone.
        if (current != null && System.nanoTime() - current.due > 0) {
          look(current);
          replies.alive();
        }
      }
    } catch (InterruptedException | IOException e) {
      System.err.println("The watchdog stopped: " + e);
    }
  }

  private void look(Turn current) {
    long now = System.nanoTime();
    Map<List<Object>, Long> seen = new HashMap<>();
    StringJoiner stuck = new StringJoiner("\n  and\n");
    boolean hung = false;
    for (Map.Entry<List<Object>, StackTraceElement[]> place : places().entrySet()) {
      long since = current.firstSeen.getOrDefault(place.getKey(), now);
      seen.put(place.getKey(), since);
      if (now - since >= timeoutNanos) {
        hung = true;
        stuck.add(Traces.describe(place.getValue()));
      }
    }
    current.firstSeen = seen;
    if (hung) {
      replies.failed("HUNG", stuck.toString());
    }
  }

  /** Each worker's stack, keyed by its thread and the line of the harness that it is in. */
  private Map<List<Object>, StackTraceElement[]> places() {
    Map<List<Object>, StackTraceElement[]> places = new HashMap<>();
    Thread.getAllStackTraces()
        .forEach((thread, stack) ->
            Arrays.stream(stack)
                .filter(Traces::isHarness)
                .findFirst()
                .ifPresent(frame -> places.put(Arrays.asList(thread, frame), stack)));
    if (places.isEmpty()) {
      places.put(Collections.singletonList(driver), driver.getStackTrace());
    }
    return places;
  }
}
