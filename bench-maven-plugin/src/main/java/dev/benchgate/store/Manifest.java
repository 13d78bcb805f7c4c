package dev.benchgate.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchmarkId;
import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Mode;
import dev.benchgate.model.Revision;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The content of {@code baseline.json}. Its fields are the stored format, and never change. */
record Manifest(
    int formatVersion,
    String module,
    String source,
    Instant created,
    @Nullable Commit revision,
    String jvm,
    List<Proven> proven,
    String looseFiles,
    List<Item> classPath,
    String fingerprint) {

  static final int FORMAT_VERSION = 1;

  record Commit(String commit, @Nullable String branch, boolean dirty) {
    Commit {
      requireNonNull(commit, "commit is missing");
    }
  }

  record Proven(String benchmark, Map<String, String> params, String mode, int threads) {
    Proven {
      requireNonNull(benchmark, "benchmark is missing");
      requireNonNull(params, "params is missing");
      Mode.ofLabel(mode);
    }
  }

  /** The patterns keep an edited manifest from pointing outside its folder. */
  record Item(ClassPath.Role role, String name, String sha256) {
    Item {
      requireNonNull(role, "role is missing");
      if (!requireNonNull(name, "name is missing").matches("(?!\\.\\.?$)[^/\\\\:\\x00]+")
          || !requireNonNull(sha256, "sha256 is missing").matches("[0-9a-f]{64}")) {
        throw new IllegalArgumentException("a class path entry has a bad name or hash");
      }
    }
  }

  Manifest {
    if (Arrays.stream(Baseline.Source.values()).noneMatch(known -> known.label().equals(source))) {
      throw new IllegalArgumentException("source is missing or unknown");
    }
    requireNonNull(module, "module is missing");
    requireNonNull(created, "created is missing");
    requireNonNull(jvm, "jvm is missing");
    proven = List.copyOf(requireNonNull(proven, "proven is missing"));
    requireNonNull(looseFiles, "looseFiles is missing");
    classPath = List.copyOf(requireNonNull(classPath, "classPath is missing"));
    requireNonNull(fingerprint, "fingerprint is missing");
  }

  static Manifest of(Baseline baseline) {
    Revision revision = baseline.revision();
    return new Manifest(
        FORMAT_VERSION,
        baseline.module(),
        baseline.source().label(),
        baseline.created(),
        revision == null
            ? null
            : new Commit(revision.commit(), revision.branch(), revision.dirty()),
        baseline.jvm(),
        baseline.proven().stream()
            .sorted(Comparator.comparing(BenchmarkId::title).thenComparing(BenchmarkId::mode))
            .map(id -> new Proven(id.name(), id.params(), id.mode().label(), id.threads()))
            .toList(),
        baseline.looseFiles(),
        baseline.classPath().entries().stream()
            .map(entry -> new Item(entry.role(), entry.name(), entry.hash()))
            .toList(),
        baseline.classPath().fingerprint());
  }

  Baseline toBaseline(Function<Item, Path> place) {
    return new Baseline(
        module,
        Baseline.Source.valueOf(source.toUpperCase(Locale.ROOT).replace('-', '_')),
        created,
        revision == null ? null : new Revision(revision.commit, revision.branch, revision.dirty),
        jvm,
        proven.stream()
            .map(id -> new BenchmarkId(id.benchmark, id.params, Mode.ofLabel(id.mode), id.threads))
            .collect(toSet()),
        looseFiles,
        new ClassPath(
            classPath.stream()
                .map(item -> new ClassPath.Entry(item.role, place.apply(item), item.sha256))
                .toList()));
  }
}
