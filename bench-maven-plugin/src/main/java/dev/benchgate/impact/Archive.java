package dev.benchgate.impact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.benchgate.model.ClassPath;
import dev.benchgate.model.Digest;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The files of one jar or class folder, read when they are asked for. */
final class Archive implements Closeable {
  static final String CLASS = ".class";

  private static final Pattern VERSIONED = Pattern.compile("^META-INF/versions/\\d+/");

  private final Map<String, IOSupplier<byte[]>> files = new TreeMap<>();
  private final Set<String> versioned = new HashSet<>();
  private final Map<String, Optional<ClassCode>> classes = new HashMap<>();
  private final @Nullable ZipFile jar;

  /** Throws {@link ZipException} for a file that is no jar. */
  Archive(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      jar = null;
      for (String name : ClassPath.filesIn(path)) {
        files.put(name, () -> Files.readAllBytes(path.resolve(name)));
      }
    } else {
      ZipFile zip = new ZipFile(path.toFile());
      jar = zip;
      zip.stream()
          .filter(entry -> !entry.isDirectory())
          .forEach(entry -> files.put(entry.getName(), () -> read(zip, entry)));
    }
    files.keySet().stream()
        .map(VERSIONED::matcher)
        .filter(Matcher::find)
        .forEach(name -> versioned.add(name.replaceFirst("")));
  }

  Set<String> names() {
    return files.keySet();
  }

  boolean holds(String name) {
    return files.containsKey(name) || versioned.contains(name);
  }

  /** It is empty for a class that cannot be read, or that has a form for each release of Java. */
  Optional<ClassCode> code(String name) {
    return versioned.contains(name)
        ? Optional.empty()
        : classes.computeIfAbsent(name, unread -> ClassCode.parse(bytes(unread)));
  }

  /** A hash of a file, less what every build or every edit of a comment changes. */
  String hash(String name) {
    byte[] bytes = bytes(name);
    if (name.endsWith(CLASS)) {
      bytes = ClassCode.parse(bytes).map(ClassCode::bytes).orElse(bytes);
    } else if (name.matches("META-INF/maven/.*/pom\\.properties")) {
      // Older jar plugins write the time there.
      bytes = new String(bytes, ISO_8859_1).replaceAll("(?m)^#.*\\R", "").getBytes(ISO_8859_1);
    }
    return new Digest().add(bytes).hex();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(jar);
  }

  private byte[] bytes(String name) {
    return Uncheck.get(requireNonNull(files.get(name)));
  }

  private static byte[] read(ZipFile jar, ZipEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }
}
