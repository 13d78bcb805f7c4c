package dev.benchgate.measure;

import dev.benchgate.host.NativeThread;
import dev.benchgate.host.ResidentMemory;
import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.process.Freezer;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Gives two forks like conditions, and throws a {@link Hindrance} when it cannot. */
final class Sharing implements Closeable {
  private static final Duration LEAST_WAIT_FOR_FIRST_TURN = Duration.ofSeconds(2);
  private static final int FIRST_TURNS_TO_WAIT = 3;
  private static final double MOST_MEMORY = 0.9;

  /** By then a benchmark has started the threads that it needs. */
  private static final int TURNS_BEFORE_PINNING = 3;

  /** Over longer turns a core's speed changes anyway. */
  private static final Duration LONGEST_PINNED_TURN = Duration.ofMillis(100);

  private final Set<Hindrance.Kind> met;
  private final long memory = ResidentMemory.limit();
  private final @Nullable Freezer freezer;
  private boolean placed;
  private boolean pinned;

  /** Takes the hindrances that earlier pairs of this benchmark have met. */
  Sharing(Set<Hindrance.Kind> met) throws IOException {
    this.met = met;
    freezer = met.contains(Hindrance.Kind.BUSY_WHILE_WAITING) ? new Freezer() : null;
  }

  /** Lets one fork run, and holds the other still if it would not rest. */
  void giveWay(Fork other, Fork to) throws IOException {
    if (freezer != null && !other.isFinished()) {
      freezer.swap(other.pid(), to.pid());
    } else if (freezer != null) {
      freezer.close();
    }
  }

  void take(Fork fork, Order order, Fork other) throws IOException {
    giveWay(other, fork);
    if (fork.turns().isEmpty()
        && !other.turns().isEmpty()
        && !met.contains(Hindrance.Kind.HELD_UP)) {
      takeFirstTurnSecond(fork, order, other);
    } else {
      fork.take(order);
    }
    long together = resident(fork) + resident(other.turns().isEmpty() ? fork : other);
    refuse(Hindrance.Kind.CROWDED, fork, (double) together > MOST_MEMORY * (double) memory);
    refuse(
        Hindrance.Kind.BUSY_WHILE_WAITING, fork, freezer == null && fork.whileWaiting().isAtWork());
    refuse(Hindrance.Kind.NEEDS_ALL_CORES, fork, pinned && fork.inLastTurn().threadsStarted() > 0);
    if (!placed && isFitToPin(order, fork) && isFitToPin(order, other)) {
      placed = true;
      pin(fork, other);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(freezer);
  }

  private static void takeFirstTurnSecond(Fork fork, Order order, Fork leader) throws IOException {
    long usual = leader.turns().getFirst().wallNanos();
    try {
      fork.takeWithin(order, LEAST_WAIT_FOR_FIRST_TURN.plusNanos(FIRST_TURNS_TO_WAIT * usual));
    } catch (ForkFailure failure) {
      refuse(Hindrance.Kind.HELD_UP, fork, failure.failure().kind() == Failure.Kind.HUNG);
      throw failure;
    }
  }

  private boolean isFitToPin(Order order, Fork fork) {
    return !met.contains(Hindrance.Kind.NEEDS_ALL_CORES)
        && !order.length().isZero()
        && order.length().compareTo(LONGEST_PINNED_TURN) <= 0
        && fork.mayBePinned()
        && !fork.isFinished()
        && fork.turns().size() >= TURNS_BEFORE_PINNING
        && fork.inLastTurn().isSolo();
  }

  /** The cores of a shared machine differ from moment to moment, so both sides get the same one. */
  private void pin(Fork fork, Fork other) throws IOException {
    List<NativeThread> workers =
        Stream.of(fork, other)
            .flatMap(each -> NativeThread.find(each.pid(), each.workerName()).stream())
            .toList();
    pinned = workers.size() == 2;
    if (pinned) {
      for (NativeThread worker : workers) {
        refuse(Hindrance.Kind.NEEDS_ALL_CORES, fork, !worker.pinTo(workers.getFirst().core()));
      }
    }
  }

  private static long resident(Fork fork) {
    return fork.turns().getLast().jvm().residentBytes();
  }

  private static void refuse(Hindrance.Kind kind, Fork fork, boolean holds) {
    if (holds) {
      throw new Hindrance(kind, fork.side());
    }
  }
}
