package dev.benchgate.measure;

import dev.benchgate.model.Benchmark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The measured JVM, and any other that a benchmark's {@code @Fork} names. */
public final class Jvms {
  private final Jvm usual;
  private final boolean overridesAnnotations;
  private final Path directory;
  private final Map<String, Jvm> named = new HashMap<>();

  /** As on JMH's command line, a JVM that the user configured outranks {@code @Fork}. */
  public Jvms(Jvm usual, boolean overridesAnnotations, Path directory) {
    this.usual = usual;
    this.overridesAnnotations = overridesAnnotations;
    this.directory = directory;
  }

  public Jvm usual() {
    return usual;
  }

  public Jvm of(Benchmark benchmark) throws IOException {
    String location = benchmark.fork().jvm();
    if (location == null || overridesAnnotations) {
      return usual;
    }
    Jvm jvm = named.get(location);
    if (jvm == null) {
      String subject = "In " + benchmark.className() + ", @Fork's jvm";
      jvm = Jvm.probe(directory.resolve(location), subject, usual.arguments(), directory);
      named.put(location, jvm);
    }
    return jvm;
  }
}
