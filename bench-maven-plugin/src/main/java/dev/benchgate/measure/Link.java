package dev.benchgate.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benchgate.model.Failure;
import dev.benchgate.model.ForkFailure;
import dev.benchgate.model.Side;
import dev.benchgate.process.Child;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.UUID;

/** The socket to one fork. It listens on loopback only, and only that fork knows the password. */
final class Link implements Closeable {
  private static final int POLL_MILLIS = 50;
  private static final int PASSWORD_MILLIS = 10_000;
  private static final int OK = 0;
  private static final int ALIVE = 1;

  private final Side side;
  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;

  private Link(Side side, Socket socket) throws IOException {
    this.side = side;
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  /** Tells a child that has just started where to call, and waits for it. */
  static Link to(Child child, Side side, Duration patience) throws IOException {
    String password = UUID.randomUUID().toString();
    try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      DataOutputStream invitation = new DataOutputStream(child.input());
      Wire.writeText(invitation, server.getInetAddress().getHostAddress());
      invitation.writeInt(server.getLocalPort());
      Wire.writeText(invitation, password);
      invitation.flush();

      server.setSoTimeout(POLL_MILLIS);
      long start = System.nanoTime();
      while (child.isAlive()) {
        try {
          Socket caller = server.accept();
          if (knows(caller, password.getBytes(UTF_8))) {
            return new Link(side, caller);
          }
          caller.close();
        } catch (SocketTimeoutException nobodyYet) {
          if (System.nanoTime() - start > patience.toNanos()) {
            throw nobodyYet;
          }
        }
      }
      throw new EOFException("The fork ended before it called");
    }
  }

  private static boolean knows(Socket caller, byte[] password) {
    try {
      caller.setSoTimeout(PASSWORD_MILLIS);
      return MessageDigest.isEqual(password, caller.getInputStream().readNBytes(password.length));
    } catch (IOException silent) {
      return false;
    }
  }

  DataOutputStream orders() {
    return out;
  }

  /**
   * Waits for an answer, and gives the stream at the start of its body.
   *
   * @param patience the longest that the fork may take
   * @param renewed whether each sign of life starts the wait afresh
   */
  DataInputStream answer(Duration patience, boolean renewed) throws IOException {
    long start = System.nanoTime();
    int status = ALIVE;
    while (status == ALIVE) {
      Duration left = renewed ? patience : patience.minusNanos(System.nanoTime() - start);
      socket.setSoTimeout(Math.clamp(left.toMillis(), 1, Integer.MAX_VALUE));
      status = in.readByte();
    }
    if (status != OK) {
      throw new ForkFailure(side, Failure.Kind.valueOf(Wire.readText(in)), Wire.readText(in));
    }
    return in;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
