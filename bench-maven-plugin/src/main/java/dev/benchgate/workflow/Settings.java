package dev.benchgate.workflow;

import dev.benchgate.baseline.BaselinePolicy;
import dev.benchgate.impact.Selection;
import dev.benchgate.model.Filter;
import dev.benchgate.model.Schedule;
import dev.benchgate.store.OutputFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The configuration that all goals share, already checked. */
public record Settings(
    Filter filter,
    int minimumBenchmarks,
    Selection.Scope scope,
    Schedule schedule,
    Duration timeout,
    Optional<Path> jvm,
    List<String> jvmArgs,
    BaselinePolicy baseline,
    OutputFolder output) {}
