package dev.benchgate.measure;

import static java.util.Objects.requireNonNull;

import dev.benchgate.host.ResidentMemory;
import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Run;
import dev.benchgate.model.Secrets;
import dev.benchgate.model.Side;
import dev.benchgate.model.Turn;
import dev.benchgate.process.Child;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** One measured JVM. Its methods throw {@link ForkFailure} when the user's code lets it down. */
final class Fork implements Closeable {
  /** The driver's watchdog reports a hang with its stack. This covers a JVM too stuck for that. */
  private static final Duration SILENCE = Duration.ofSeconds(20);

  private static final Duration EXIT = Duration.ofSeconds(5);

  /** How the driver ends when it has no memory left to report with. */
  private static final int OUT_OF_MEMORY_STATUS = 113;

  /** How a process ends under SIGKILL, which is what Linux sends when memory runs out. */
  private static final int KILLED_STATUS = 137;

  private final Launch launch;
  private final Child child;
  private final List<Turn> turns = new ArrayList<>();
  private @Nullable Link link;
  private Run.@Nullable Origin origin;
  private Activity whileWaiting = Activity.NONE;
  private Activity inLastTurn = Activity.NONE;
  private boolean broken;
  private boolean finished;

  /** Starts the JVM without waiting for it, so that both of a pair start at once. */
  Fork(Launch launch) throws IOException {
    this.launch = launch;
    child = Child.start(launch.command(), launch.workspace().directory());
  }

  Side side() {
    return launch.contender().side();
  }

  /** Waits for the JVM and hands it the benchmark, which it then loads by itself. */
  void connect() throws IOException {
    exchange(() -> {
      Link opened = Link.to(child, side(), patience());
      link = opened;
      assign(opened.orders(), launch.witnesses());
      return opened;
    });
  }

  /** Waits until the JVM is ready for its first turn, and checks whose classes it sees. */
  void awaitReady() throws IOException {
    Link open = requireNonNull(link);
    List<String> witnesses = launch.witnesses();
    List<String> said =
        exchange(() -> {
          DataInputStream in = open.answer(patience(), true);
          List<String> texts = new ArrayList<>();
          while (texts.size() < 4 + witnesses.size()) {
            texts.add(Wire.readText(in));
          }
          return texts;
        });
    List<String> places = said.subList(4, said.size());
    for (int i = 0; i < places.size(); i++) {
      if (!launch.contender().owns(places.get(i), launch.jvm())) {
        throw new ForkFailure(
            side(), Failure.Kind.FOREIGN_CLASSES, witnesses.get(i) + " came from " + places.get(i));
      }
    }
    origin =
        new Run.Origin(
            launch.jvm().executable().toString(),
            Secrets.masked(launch.jvmArgs()),
            said.get(0),
            said.get(1),
            said.get(2),
            said.get(3),
            places.getFirst());
  }

  /** Takes a turn that counts. */
  void take(Order order) throws IOException {
    turns.add(takeAside(order));
  }

  /** Takes a turn that counts as hung once it is so late, even if the JVM is alive. */
  void takeWithin(Order order, Duration delay) throws IOException {
    turns.add(run(order, delay, false));
  }

  /** Takes a turn that is no part of the warm-up or the score. */
  Turn takeAside(Order order) throws IOException {
    return run(order, patience(), true);
  }

  /** Has the driver fill the young generation with garbage, and does not wait for it. */
  void beginLitter(Duration longest) throws IOException {
    Link open = requireNonNull(link);
    exchange(() -> {
      Order.writeLitter(open.orders(), longest);
      return open;
    });
  }

  void awaitLitter() throws IOException {
    exchange(() -> requireNonNull(link).answer(patience(), false));
  }

  private Turn run(Order order, Duration patience, boolean renewed) throws IOException {
    Link open = requireNonNull(link);
    Turn turn =
        exchange(() -> {
          long start = System.nanoTime();
          order.writeTo(open.orders());
          DataInputStream in = open.answer(patience.plus(order.length()), renewed);
          return readTurn(in, order, System.nanoTime() - start);
        });
    if (order.last()) {
      // Its shutdown must not disturb the other side's turn, or hold a port that the other needs.
      finished = true;
      child.input().close();
      child.await(EXIT);
    }
    return turn;
  }

  List<Turn> turns() {
    return Collections.unmodifiableList(turns);
  }

  /** Over all its waits so far. */
  Activity whileWaiting() {
    return whileWaiting;
  }

  Activity inLastTurn() {
    return inLastTurn;
  }

  long pid() {
    return child.pid();
  }

  /** What JMH calls the first thread that runs the benchmark. */
  String workerName() {
    return launch.benchmark().id().name() + "-jmh-worker-1";
  }

  boolean mayBePinned() {
    return launch.fixesProcessorCount();
  }

  boolean hasIterationFixtures() {
    return launch.benchmark().hasIterationFixtures();
  }

  Run.Origin origin() {
    return requireNonNull(origin);
  }

  boolean isFinished() {
    return finished;
  }

  /** Runs trial teardown, unless it has run or there is nothing to tear down. */
  void finish() throws IOException {
    if (!finished && !broken && !turns.isEmpty()) {
      takeAside(Order.TEAR_DOWN);
    }
  }

  @Override
  public void close() throws IOException {
    try (child) {
      finish();
    } catch (ForkFailure second) {
      // Only the other side's failure leaves a fork unfinished, and that one is reported.
    } finally {
      IOUtils.close(link);
      if (!child.output().isEmpty()) {
        Files.writeString(
            launch.log(),
            launch.benchmark().id().title() + "\n\n" + Secrets.maskedLines(child.output()));
      }
    }
  }

  private Duration patience() {
    return launch.timeout().plus(SILENCE);
  }

  private void assign(DataOutputStream out, List<String> witnesses) throws IOException {
    Map<String, String> params = launch.benchmark().id().params();
    Wire.writeText(out, launch.benchmark().listEntry());
    Wire.writeTexts(out, params.keySet());
    for (String value : params.values()) {
      Wire.writeText(out, value);
    }
    Wire.writeTexts(out, witnesses);
    out.writeLong(launch.timeout().toNanos());
    out.flush();
  }

  private Turn readTurn(DataInputStream in, Order order, long wallNanos) throws IOException {
    double operations = in.readDouble();
    List<Turn.Work> work =
        Wire.readList(in, from -> new Turn.Work(from.readDouble(), from.readDouble()));
    Map<Long, Long> samples = new TreeMap<>();
    while (in.readBoolean()) {
      samples.merge(in.readLong(), in.readLong(), Long::sum);
    }
    long bytes = in.readLong();
    Turn.JvmState jvm =
        new Turn.JvmState(
            in.readLong(), in.readLong(), in.readLong(), ResidentMemory.of(child.pid()));
    whileWaiting = whileWaiting.plus(Activity.read(in));
    inLastTurn = Activity.read(in);
    return new Turn(order.length().toNanos(), wallNanos, work, operations, bytes, jvm, samples);
  }

  private <T> T exchange(IOSupplier<T> conversation) throws IOException {
    broken = true;
    try {
      T result = conversation.get();
      broken = false;
      return result;
    } catch (SocketTimeoutException silence) {
      throw new ForkFailure(side(), Failure.Kind.HUNG, "The JVM stopped answering.");
    } catch (IOException lost) {
      throw postMortem();
    }
  }

  private ForkFailure postMortem() throws IOException {
    Child.Ending ending =
        child.await(SILENCE).orElseGet(() -> new Child.Ending(-1, child.output()));
    if (Files.exists(launch.crashLog()) || ending.output().contains("A fatal error has been")) {
      return new ForkFailure(side(), Failure.Kind.CRASHED, "Crash log: " + launch.crashLog());
    }
    Failure.Kind death = ending.status() == KILLED_STATUS ? Failure.Kind.KILLED : Failure.Kind.DIED;
    boolean outOfMemory =
        ending.status() == OUT_OF_MEMORY_STATUS
            || ending.output().contains("java.lang.OutOfMemoryError");
    return new ForkFailure(
        side(),
        outOfMemory ? Failure.Kind.OUT_OF_MEMORY : death,
        ("Exit status " + ending.status() + "\n" + Secrets.maskedLines(ending.lastLines()))
            .strip());
  }
}
