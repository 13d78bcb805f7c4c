package dev.benchgate.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * The main class of a measured JVM: runs one benchmark, a turn at a time, when the plugin says so.
 *
 * <p>Standard input brings the plugin's address and a password, which no other process can read
 * there. All else goes over that socket, because the JVM and the user's code own standard output.
 */
public final class Driver {
  /** Any other order is a turn. */
  private static final int LITTER = 1;

  private final DataInput orders;
  private final Replies replies;
  private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
  private final List<GarbageCollectorMXBean> collectors =
      ManagementFactory.getGarbageCollectorMXBeans();

  private Driver(DataInput orders, Replies replies) {
    this.orders = orders;
    this.replies = replies;
  }

  public static void main(String[] args) throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    InetSocketAddress plugin = new InetSocketAddress(Wire.readText(in), in.readInt());
    String password = Wire.readText(in);
    Thread lifeline = Lifeline.hold();

    Socket socket = new Socket(Proxy.NO_PROXY);
    socket.connect(plugin);
    socket.setTcpNoDelay(true);
    socket.getOutputStream().write(password.getBytes(UTF_8));
    Replies replies = new Replies(socket.getOutputStream());
    reportSuddenEnds(replies);
    try {
      new Driver(new DataInputStream(new BufferedInputStream(socket.getInputStream())), replies)
          .serve(lifeline);
    } catch (Throwable thrown) {
      replies.threw(thrown);
    } finally {
      Lifeline.leave(0);
    }
  }

  private static void reportSuddenEnds(Replies replies) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> reportExit(replies)));
    // On a full heap a worker can die before it tells JMH, which would then wait for ever.
    // The class is looked up now, because that too takes memory.
    Class<?> outOfMemory = OutOfMemoryError.class;
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
      if (outOfMemory.isInstance(thrown)) {
        replies.threw(thrown);
      }
      thrown.printStackTrace();
    });
  }

  private static void reportExit(Replies replies) {
    if (Lifeline.isLeaving()) {
      return;
    }
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (int i = 0; i < stack.length; i++) {
        if (stack[i].getClassName().equals("java.lang.Runtime")
            && stack[i].getMethodName().equals("exit")) {
          replies.failed("EXITED", Traces.describe(Arrays.copyOfRange(stack, i + 1, stack.length)));
        }
      }
    }
  }

  private void serve(Thread lifeline) throws IOException, ReflectiveOperationException {
    BenchmarkListEntry entry = new BenchmarkListEntry(Wire.readText(orders));
    WorkloadParams values = new WorkloadParams();
    for (String name : Wire.readTexts(orders)) {
      values.put(name, Wire.readText(orders), 0);
    }
    List<String> witnesses = Wire.readTexts(orders);
    long timeoutNanos = orders.readLong();

    // The watchdog ends a hang, so JMH interrupts only where @Timeout asks for it.
    BenchmarkParams params =
        Declarations.resolve(
            entry,
            values,
            ManagementFactory.getRuntimeMXBean().getInputArguments(),
            TimeValue.days(1));
    Watchdog watchdog = new Watchdog(timeoutNanos, replies);
    Thread watching = new Thread(watchdog, "bench-watchdog");
    watching.setDaemon(true);
    watching.start();
    long[] own = idsOf(Thread.currentThread(), watching, lifeline);
    AllocationMeter allocation = new AllocationMeter(own);
    ThreadMeter threads = new ThreadMeter(own);
    Handler handler = new Handler(params);
    Tally tally = new Tally(params);
    replies.ok(out -> introduce(params, witnesses, out));

    boolean last = false;
    while (!last) {
      while (orders.readByte() == LITTER) {
        Litter.untilCollected(this::collections, orders.readLong());
        replies.ok(out -> {});
      }
      boolean warmup = orders.readBoolean();
      long nanos = orders.readLong();
      int batchSize = orders.readInt();
      last = orders.readBoolean();
      IterationParams iteration =
          new IterationParams(
              warmup ? IterationType.WARMUP : IterationType.MEASUREMENT,
              (warmup ? params.getWarmup() : params.getMeasurement()).getCount(),
              TimeValue.nanoseconds(nanos),
              tally.batchForJmh(batchSize));

      watchdog.turnBegins(nanos);
      Replies.Body whileWaiting = threads.lap();
      long before = allocation.bytes();
      IterationResult result = handler.run(iteration, last);
      long bytes = Math.max(0, allocation.bytes() - before);
      Replies.Body inTurn = threads.lap();
      watchdog.turnEnds();
      replies.ok(out -> {
        tally.write(result, batchSize, out);
        out.writeLong(bytes);
        writeJvmState(out);
        whileWaiting.writeTo(out);
        inTurn.writeTo(out);
      });
    }
  }

  @SuppressWarnings("deprecation") // Thread.threadId needs Java 19.
  private static long[] idsOf(Thread... threads) {
    return Arrays.stream(threads).mapToLong(Thread::getId).toArray();
  }

  /** Says which JVM this really is, and where it finds the classes that tell the sides apart. */
  private static void introduce(BenchmarkParams params, List<String> witnesses, DataOutput out)
      throws IOException {
    Wire.writeText(out, params.getJdkVersion());
    Wire.writeText(out, params.getVmName());
    Wire.writeText(out, params.getVmVersion());
    Wire.writeText(out, params.getJmhVersion());
    for (String witness : witnesses) {
      URL found = ClassLoader.getSystemResource(witness);
      Wire.writeText(out, found == null ? "" : found.toString());
    }
  }

  private void writeJvmState(DataOutput out) throws IOException {
    out.writeLong(jit == null ? 0 : jit.getTotalCompilationTime());
    out.writeLong(collections());
    out.writeLong(Runtime.getRuntime().totalMemory());
  }

  private long collections() {
    long count = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      count += collector.getCollectionCount();
    }
    return count;
  }
}
