package dev.benchgate.fork;

import java.io.BufferedOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.WorkloadParams;

/** Describes a generated harness to the plugin, which never loads JMH or the user's classes. */
final class Catalogue {
  private static final String HINTS_FLAG = "-XX:CompileCommandFile=";

  private Catalogue() {}

  static void write(Path output, List<Class<?>> classes) throws IOException {
    List<BenchmarkListEntry> entries = entries(output.resolve("classes"));
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(output.resolve("catalogue"))))) {
      Wire.writeTexts(out, flags(output.resolve("hints")));
      out.writeInt(entries.size());
      for (BenchmarkListEntry entry : entries) {
        describe(entry, classOf(entry, classes), out);
      }
    }
  }

  private static List<BenchmarkListEntry> entries(Path classes) throws IOException {
    List<BenchmarkListEntry> entries = new ArrayList<>();
    Path list = classes.resolve(BenchmarkList.BENCHMARK_LIST.substring(1));
    // JMH's own reader has changed its signature between versions.
    for (String line : Files.readAllLines(list)) {
      BenchmarkListEntry entry = new BenchmarkListEntry(line);
      for (Mode mode : Mode.values()) {
        if (mode != Mode.All && (entry.getMode() == mode || entry.getMode() == Mode.All)) {
          entries.add(entry.cloneWith(mode));
        }
      }
    }
    return entries;
  }

  /** JMH's flags for this JVM. Its hints file is temporary, so it is copied out. */
  private static List<String> flags(Path hints) throws IOException {
    List<String> all = new ArrayList<>();
    CompilerHints.addCompilerHints(all);
    List<String> flags = new ArrayList<>();
    for (String flag : all) {
      if (flag.startsWith(HINTS_FLAG)) {
        Files.copy(Paths.get(flag.substring(HINTS_FLAG.length())), hints);
      } else {
        flags.add(flag);
      }
    }
    return flags;
  }

  /** JMH writes a nested class with dots. */
  private static Class<?> classOf(BenchmarkListEntry entry, List<Class<?>> classes) {
    String dotted = entry.getUserClassQName().replace('$', '.');
    return classes.stream()
        .filter(type -> type.getName().replace('$', '.').equals(dotted))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No class for " + entry.getUsername()));
  }

  private static void describe(BenchmarkListEntry entry, Class<?> type, DataOutput out)
      throws IOException {
    BenchmarkParams resolved =
        Declarations.resolve(entry, new WorkloadParams(), new ArrayList<>(), Defaults.TIMEOUT);
    Wire.writeText(out, resolved.getBenchmark());
    Wire.writeText(out, resolved.getMode().shortLabel());
    Wire.writeText(out, type.getName());
    out.writeBoolean(Fixtures.runAtEachIteration(type, resolved.getBenchmark()));
    Wire.writeText(out, entry.toLine());
    Wire.writeText(out, resolved.getTimeUnit().name());
    out.writeInt(resolved.getOpsPerInvocation());

    List<Members.Member> members = Members.of(resolved);
    out.writeInt(members.size());
    for (Members.Member member : members) {
      Wire.writeText(out, member.name);
      out.writeInt(member.threads);
    }

    out.writeInt(resolved.getForks());
    out.writeInt(resolved.getWarmupForks());
    describe(resolved.getWarmup(), out);
    describe(resolved.getMeasurement(), out);

    List<String> none = Collections.emptyList();
    Wire.writeText(out, entry.getJvm().orElse(""));
    Wire.writeTexts(out, entry.getJvmArgsPrepend().orElse(none));
    List<String> arguments = new ArrayList<>(entry.getJvmArgs().orElse(none));
    arguments.addAll(entry.getJvmArgsAppend().orElse(none));
    Wire.writeTexts(out, arguments);

    Map<String, String[]> params = entry.getParams().orElse(Collections.emptyMap());
    out.writeInt(params.size());
    for (Map.Entry<String, String[]> param : params.entrySet()) {
      Wire.writeText(out, param.getKey());
      Wire.writeTexts(out, Arrays.asList(param.getValue()));
    }
  }

  private static void describe(IterationParams iterations, DataOutput out) throws IOException {
    out.writeInt(iterations.getCount());
    out.writeLong(iterations.getTime().convertTo(TimeUnit.NANOSECONDS));
    out.writeInt(iterations.getBatchSize());
  }
}
