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
 * @param looseFiles a hash of the files in the module's folder that are not on the class path
 */
public record Baseline(
    String module,
    Source source,
    Instant created,
    @Nullable Revision revision,
    String jvm,
    Set<BenchmarkId> proven,
    String looseFiles,
    ClassPath classPath) {
  public Set<BenchmarkId> provenOn(String otherJvm) {
    return jvm.equals(otherJvm) ? proven : Set.of();
  }

  public enum Source {
    SAVE,
    FIRST_RUN;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
