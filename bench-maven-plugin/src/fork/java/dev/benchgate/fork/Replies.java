package dev.benchgate.fork;

import java.io.BufferedOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The way back to the plugin. Any thread may report, so whole messages go out under one lock. */
final class Replies {
  private static final int OK = 0;
  private static final int ALIVE = 1;
  private static final int FAILED = 2;
  private static final int OUT_OF_MEMORY_STATUS = 113;

  private final DataOutputStream out;
  private boolean failed;

  /** Given up to make room for the report when the benchmark has filled the heap. */
  @SuppressWarnings("unused")
  private byte @Nullable [] reserve = new byte[1 << 20];

  Replies(OutputStream out) {
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  interface Body {
    void writeTo(DataOutput out) throws IOException;
  }

  synchronized void ok(Body body) throws IOException {
    out.writeByte(OK);
    body.writeTo(out);
    out.flush();
  }

  synchronized void alive() throws IOException {
    out.writeByte(ALIVE);
    out.flush();
  }

  synchronized void threw(Throwable thrown) {
    reserve = null;
    try {
      Throwable cause = Traces.userException(thrown);
      failed(Traces.kindOf(cause), Traces.describe(cause));
    } catch (OutOfMemoryError noRoomToReport) {
      Runtime.getRuntime().halt(OUT_OF_MEMORY_STATUS);
    }
  }

  /** Reports the first failure only. {@code kind} is a constant of the plugin's Failure.Kind. */
  synchronized void failed(String kind, String detail) {
    if (failed) {
      return;
    }
    failed = true;
    try {
      out.writeByte(FAILED);
      Wire.writeText(out, kind);
      Wire.writeText(out, detail);
      out.flush();
    } catch (IOException e) {
      System.err.println(detail);
    }
  }
}
