package dev.benchgate.fork;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the classes that carry or inherit JMH's annotations, without initialising any. */
final class BenchmarkClasses {
  private static final String MARK = "Lorg/openjdk/jmh/annotations/";
  private final ClassLoader loader = ClassLoader.getSystemClassLoader();
  private final Map<String, Boolean> annotated = new HashMap<>();

  List<Class<?>> in(Path directory) throws IOException {
    List<Class<?>> found = new ArrayList<>();
    for (String name : classNames(directory)) {
      try {
        Class<?> type = Class.forName(name, false, loader);
        if (inheritsAnnotations(type)) {
          found.add(type);
        }
      } catch (ClassNotFoundException | LinkageError e) {
        // Other classes may need an optional dependency, but a benchmark must not drop out.
        if (isAnnotated(name)) {
          throw new IOException(name + " cannot be loaded: " + e, e);
        }
      }
    }
    return found;
  }

  private boolean inheritsAnnotations(Class<?> type) throws IOException {
    for (Class<?> c = type; c != null && loader.equals(c.getClassLoader()); c = c.getSuperclass()) {
      if (isAnnotated(c.getName())) {
        return true;
      }
    }
    return false;
  }

  private boolean isAnnotated(String name) throws IOException {
    Boolean known = annotated.get(name);
    if (known == null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (InputStream in = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] buffer = new byte[8192];
        for (int read; in != null && (read = in.read(buffer)) >= 0; ) {
          bytes.write(buffer, 0, read);
        }
      }
      known = new String(bytes.toByteArray(), ISO_8859_1).contains(MARK);
      annotated.put(name, known);
    }
    return known;
  }

  private static List<String> classNames(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .map(file -> directory.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class") && !name.contains("-"))
          .map(name -> name.substring(0, name.length() - ".class".length()))
          // A harness that JMH's annotation processor left there.
          .filter(name -> !name.contains("_jmhTest") && !name.contains("_jmhType"))
          .sorted()
          .collect(Collectors.toList());
    }
  }
}
