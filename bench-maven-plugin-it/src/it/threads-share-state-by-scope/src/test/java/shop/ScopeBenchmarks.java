package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
@Threads(6)
public class ScopeBenchmarks {
  public abstract static class Visited {
    private final Set<Thread> visitors = ConcurrentHashMap.newKeySet();

    void visit() throws InterruptedException {
      visitors.add(Thread.currentThread());
      Thread.sleep(1);
    }

    void report(String name) throws IOException {
      Files.writeString(
          Path.of("target/visits"),
          name + " " + visitors.size() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  @State(Scope.Benchmark)
  public static class Shared extends Visited {
    @TearDown
    public void close() throws IOException {
      report("Shared");
    }
  }

  @State(Scope.Thread)
  public static class Own extends Visited {
    @TearDown
    public void close() throws IOException {
      report("Own");
    }
  }

  @State(Scope.Group)
  public static class Team extends Visited {
    @TearDown
    public void close() throws IOException {
      report("Team");
    }
  }

  @Benchmark
  @Threads(3)
  public void crowd(Shared shared, Own own) throws InterruptedException {
    shared.visit();
    own.visit();
  }

  @Benchmark
  @Group("queue")
  @GroupThreads(2)
  public void put(Team team) throws InterruptedException {
    team.visit();
  }

  @Benchmark
  @Group("queue")
  public void take(Team team) throws InterruptedException {
    team.visit();
  }
}
