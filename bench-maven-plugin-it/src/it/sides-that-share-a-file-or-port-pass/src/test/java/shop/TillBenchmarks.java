package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.*;

@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
public class TillBenchmarks {
  @State(Scope.Benchmark)
  public static class Receipt {
    private final Path file = Path.of("target/receipt.txt");

    @Setup
    public void write() throws IOException {
      Files.writeString(file, "paid");
    }

    @TearDown
    public void delete() throws IOException {
      Files.delete(file);
    }
  }

  @State(Scope.Benchmark)
  public static class Terminal {
    private ServerSocket server;

    /** The first fork picks a free port, and all later ones insist on it. */
    @Setup
    public void listen() throws IOException {
      Path port = Path.of("target/port.txt");
      int number = Files.exists(port) ? Integer.parseInt(Files.readString(port)) : 0;
      server = new ServerSocket(number, 1, InetAddress.getLoopbackAddress());
      Files.writeString(port, String.valueOf(server.getLocalPort()));
    }

    @TearDown
    public void close() throws IOException {
      server.close();
    }
  }

  @Benchmark
  public void print(Receipt receipt) throws InterruptedException {
    Thread.sleep(3);
  }

  @Benchmark
  public void charge(Terminal terminal) throws InterruptedException {
    Thread.sleep(3);
  }
}
