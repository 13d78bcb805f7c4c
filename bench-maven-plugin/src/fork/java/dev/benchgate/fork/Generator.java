package dev.benchgate.fork;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.openjdk.jmh.generators.core.BenchmarkGenerator;
import org.openjdk.jmh.generators.core.FileSystemDestination;
import org.openjdk.jmh.generators.reflection.RFGeneratorSource;

/**
 * Generates and compiles JMH's harness. Standard input names the output folder and the class
 * folders to search. The output folder's {@code classes} must lead the class path.
 */
public final class Generator {
  private Generator() {}

  public static void main(String[] args) {
    try {
      DataInputStream in = new DataInputStream(System.in);
      Path output = Paths.get(Wire.readText(in));
      List<String> directories = Wire.readTexts(in);
      Lifeline.hold();
      generate(output, directories);
    } catch (IOException e) {
      System.out.println(e.getMessage());
      Lifeline.leave(1);
    } catch (RuntimeException | Error e) {
      e.printStackTrace(System.out);
      Lifeline.leave(1);
    }
    Lifeline.leave(0);
  }

  private static void generate(Path output, List<String> directories) throws IOException {
    List<Class<?>> classes = new ArrayList<>();
    BenchmarkClasses search = new BenchmarkClasses();
    for (String directory : directories) {
      classes.addAll(search.in(Paths.get(directory)));
    }
    Path sources = Files.createDirectories(output.resolve("sources"));
    writeSources(classes, sources, output.resolve("classes"));
    compile(sources, output.resolve("classes"));
    Catalogue.write(output, classes);
  }

  private static void writeSources(List<Class<?>> classes, Path sources, Path resources)
      throws IOException {
    RFGeneratorSource source = new RFGeneratorSource();
    classes.forEach(source::processClasses);
    FileSystemDestination destination =
        new FileSystemDestination(resources.toFile(), sources.toFile());
    BenchmarkGenerator generator = new BenchmarkGenerator();
    generator.generate(source, destination);
    generator.complete(source, destination);
    if (destination.hasErrors()) {
      throw new IOException(
          destination.getErrors().stream().map(Object::toString).collect(Collectors.joining("\n")));
    }
  }

  private static void compile(Path sources, Path classes) throws IOException {
    List<String> arguments;
    try (Stream<Path> files = Files.walk(sources)) {
      arguments =
          files.filter(Files::isRegularFile).map(Path::toString).collect(Collectors.toList());
    }
    if (arguments.isEmpty()) {
      return;
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException(
          System.getProperty("java.home") + " has no Java compiler: point bench.jvm at a JDK.");
    }
    Collections.addAll(arguments, "-proc:none", "-nowarn", "-encoding", "UTF-8");
    Collections.addAll(arguments, "-sourcepath", sources.toString(), "-d", classes.toString());
    Collections.addAll(arguments, "-classpath", System.getProperty("java.class.path"));
    if (javac.run(null, System.out, System.out, arguments.toArray(new String[0])) != 0) {
      throw new IOException("The generated harness does not compile.");
    }
  }
}
