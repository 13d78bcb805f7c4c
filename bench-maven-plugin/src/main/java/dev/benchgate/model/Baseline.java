package dev.benchgate.model;

import java.time.Instant;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The code to compare with, and where it came from.
 *
 * @param module whose code it is, as {@code groupId:artifactId}
 * @param jvm the JVM and arguments in use when it was stored
 * @param proven the benchmarks that ran without failing on that JVM
 */
public record Baseline(
    String module,
    Source source,
    Instant created,
    @Nullable Revision revision,
    String jvm,
    Set<BenchmarkId> proven,
    ClassPath classPath) {

  public enum Source {
    SAVE,
    FIRST_RUN;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
