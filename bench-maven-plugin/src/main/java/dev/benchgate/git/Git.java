package dev.benchgate.git;

import dev.benchgate.model.Revision;
import dev.benchgate.process.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The repository around a folder. Without git or a repository, it knows nothing. */
public final class Git {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Path directory;

  public Git(Path directory) {
    this.directory = directory;
  }

  public Optional<Revision> head() {
    return ask("rev-parse", "--verify", "--quiet", "HEAD")
        .map(commit ->
            new Revision(
                commit,
                ask("symbolic-ref", "--short", "--quiet", "HEAD").orElse(null),
                !ask("status", "--porcelain", "--untracked-files=no").orElse("").isEmpty()));
  }

  /** A shallow clone also shows one commit, but hides its parents. */
  public boolean isAtFirstCommit() {
    return ask("rev-parse", "--is-shallow-repository").equals(Optional.of("false"))
        && ask("rev-list", "--count", "--max-count=2", "HEAD").equals(Optional.of("1"));
  }

  private Optional<String> ask(String... arguments) {
    List<String> command =
        Stream.concat(Stream.of("git", "--no-optional-locks"), Stream.of(arguments)).toList();
    try {
      return Child.ask(command, directory, PATIENCE)
          .filter(ending -> ending.status() == 0)
          .map(ending -> ending.output().strip());
    } catch (IOException notInstalled) {
      return Optional.empty();
    }
  }
}
