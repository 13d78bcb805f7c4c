package dev.benchgate.fork;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * JMH's own {@code BenchmarkHandler}, one iteration at a time. It is not public, and JMH has no
 * public way to pause between iterations and still run trial teardown.
 */
final class Handler {
  private final BenchmarkParams params;
  private final Object handler;
  private final Method runIteration;
  private boolean first = true;

  Handler(BenchmarkParams params) throws ReflectiveOperationException {
    this.params = params;
    Class<?> type = Class.forName("org.openjdk.jmh.runner.BenchmarkHandler");
    Constructor<?> constructor =
        type.getConstructor(OutputFormat.class, Options.class, BenchmarkParams.class);
    constructor.setAccessible(true);
    OutputFormat silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
    handler = constructor.newInstance(silent, new OptionsBuilder().build(), params);
    runIteration =
        Arrays.stream(type.getMethods())
            .filter(method -> method.getName().equals("runIteration"))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException("BenchmarkHandler.runIteration"));
    runIteration.setAccessible(true);
  }

  /** Trial teardown follows the iteration that is {@code last}. */
  IterationResult run(IterationParams iteration, boolean last) throws ReflectiveOperationException {
    // JMH 1.37 added the flag for the first iteration.
    Object[] arguments =
        runIteration.getParameterCount() == 4
            ? new Object[] {params, iteration, first, last}
            : new Object[] {params, iteration, last};
    first = false;
    return (IterationResult) runIteration.invoke(handler, arguments);
  }
}
