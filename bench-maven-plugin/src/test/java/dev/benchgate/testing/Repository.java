package dev.benchgate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A git repository for one test, made without the user's own git settings. */
public record Repository(Path path) {
  public static Repository create(Path path) throws IOException {
    Repository repository = new Repository(Files.createDirectories(path));
    repository.git("init", "--quiet");
    repository.git("symbolic-ref", "HEAD", "refs/heads/main");
    return repository;
  }

  /** Commits new content for {@code prices.txt}, and returns the commit. */
  public String commit(String content) throws IOException {
    Files.writeString(path.resolve("prices.txt"), content);
    git("add", "prices.txt");
    git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", content);
    return git("rev-parse", "HEAD");
  }

  public Repository shallowClone(Path target) throws IOException {
    git("clone", "--quiet", "--depth=1", path.toUri().toString(), target.toString());
    return new Repository(target);
  }

  public String git(String... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.put("GIT_CONFIG_NOSYSTEM", "1");
    environment.put("GIT_CONFIG_GLOBAL", path.resolve("no-config").toString());
    Process process = builder.directory(path.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(process.onExit().join().exitValue())
        .as("%s: %s", builder.command(), output)
        .isZero();
    return output;
  }
}
