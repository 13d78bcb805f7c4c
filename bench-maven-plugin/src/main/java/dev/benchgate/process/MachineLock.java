package dev.benchgate.process;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets one module of one build measure at a time, because two would disturb each other. The
 * operating system frees it when its holder dies.
 */
public final class MachineLock implements Closeable {
  /** A file lock belongs to the whole process, so modules of one build queue here first. */
  private static final ReentrantLock IN_THIS_BUILD = new ReentrantLock(true);

  private final FileChannel file;

  private MachineLock(FileChannel file) {
    this.file = file;
  }

  /** Waits for the lock, and calls {@code beforeWaiting} if somebody holds it. */
  public static MachineLock acquire(Runnable beforeWaiting) throws IOException {
    boolean queued = !IN_THIS_BUILD.tryLock();
    if (queued) {
      beforeWaiting.run();
      IN_THIS_BUILD.lock();
    }
    try {
      FileChannel file = open();
      try {
        if (file.tryLock() == null) {
          if (!queued) {
            beforeWaiting.run();
          }
          file.lock();
        }
        return new MachineLock(file);
      } catch (IOException | RuntimeException e) {
        file.close();
        throw e;
      }
    } catch (IOException | RuntimeException e) {
      IN_THIS_BUILD.unlock();
      throw e;
    }
  }

  private static FileChannel open() throws IOException {
    File file = new File(System.getProperty("java.io.tmpdir"), "bench-maven-plugin.lock");
    if (file.createNewFile()) {
      // Other users' builds share the machine, and so the lock.
      file.setWritable(true, false);
    }
    return FileChannel.open(file.toPath(), StandardOpenOption.WRITE);
  }

  @Override
  public void close() throws IOException {
    try {
      file.close();
    } finally {
      IN_THIS_BUILD.unlock();
    }
  }
}
