package dev.benchgate.measure;

import dev.benchgate.model.Side;
import dev.benchgate.model.Turn;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One fork, or two that take turns in random order. */
final class Rota implements Closeable {
  /** The next turn then finds out in time if the two do not fit in memory. */
  private static final Duration LONGEST_LITTER = Duration.ofMillis(250);

  private final List<Fork> forks = new ArrayList<>();
  private final Random random;
  private @Nullable Side leader;
  private @Nullable Sharing sharing;

  private Rota(Random random) {
    this.random = random;
  }

  /** Starts the forks in random order, which makes the sign of a pair's shift a coin toss. */
  static Rota start(List<Launch> launches, Random random) throws IOException {
    Rota rota = new Rota(random);
    try {
      for (Launch launch : rota.shuffled(launches)) {
        rota.forks.add(new Fork(launch));
      }
      for (Fork fork : rota.forks) {
        fork.connect();
      }
      for (Fork fork : rota.forks) {
        fork.awaitReady();
      }
    } catch (IOException | RuntimeException e) {
      rota.close();
      throw e;
    }
    rota.forks.sort(Comparator.comparing(Fork::side));
    return rota;
  }

  /** The baseline's comes first. */
  List<Fork> forks() {
    return Collections.unmodifiableList(forks);
  }

  /** Gives up the random order, to find out whether a failure follows it. */
  void alwaysFirst(Side side) {
    leader = side;
  }

  /** From now on a round may throw a {@link Hindrance}. Takes those that are known already. */
  void shareFairly(Set<Hindrance.Kind> met) throws IOException {
    sharing = new Sharing(met);
  }

  List<List<Turn>> turns() {
    return forks.stream().map(Fork::turns).toList();
  }

  void round(Order order) throws IOException {
    round(fork -> order);
  }

  void round(Function<Fork, Order> orders) throws IOException {
    for (Fork fork : inOrder()) {
      if (sharing == null) {
        fork.take(orders.apply(fork));
      } else {
        sharing.take(fork, orders.apply(fork), otherThan(fork));
      }
    }
  }

  /** Gives one fork a turn that is no part of the warm-up or the score. */
  Turn aside(Fork fork, Order order) throws IOException {
    if (sharing != null) {
      sharing.giveWay(otherThan(fork), fork);
    }
    return fork.takeAside(order);
  }

  /** Has the chosen forks touch their young generations. No user code runs, so both do at once. */
  void litter(Predicate<Fork> chosen) throws IOException {
    List<Fork> filling = inOrder().stream().filter(chosen).toList();
    for (Fork fork : filling) {
      fork.beginLitter(LONGEST_LITTER);
    }
    for (Fork fork : filling) {
      if (sharing != null) {
        sharing.giveWay(otherThan(fork), fork);
      }
      fork.awaitLitter();
    }
  }

  void finish() throws IOException {
    IOUtils.close(sharing);
    for (Fork fork : inOrder()) {
      fork.finish();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(
        Stream.concat(Stream.ofNullable(sharing), forks.stream()).toArray(Closeable[]::new));
  }

  private Fork otherThan(Fork fork) {
    return forks.get(1 - forks.indexOf(fork));
  }

  private List<Fork> inOrder() {
    List<Fork> order = shuffled(forks);
    order.sort(Comparator.comparing(fork -> fork.side() != leader));
    return order;
  }

  private <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
