package dev.benchgate.workflow;

import dev.benchgate.model.ClassPath;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * The module whose benchmarks are run.
 *
 * @param jmhGenerator fetches JMH's generator, in the version of the module's JMH
 * @param defaultJvm the toolchain's JVM, or else Maven's
 */
public record Project(
    String name,
    Path directory,
    Path buildDirectory,
    ClassPath classPath,
    Supplier<Path> jmhGenerator,
    Path defaultJvm) {}
