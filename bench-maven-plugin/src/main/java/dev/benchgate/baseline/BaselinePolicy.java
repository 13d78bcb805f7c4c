package dev.benchgate.baseline;

import dev.benchgate.git.Git;
import dev.benchgate.host.CiService;
import dev.benchgate.model.Baseline;
import dev.benchgate.model.BenchException;
import dev.benchgate.store.BaselineFolder;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * What the user asked of the baseline.
 *
 * @param required whether a missing baseline fails the build, if the user said so
 */
public record BaselinePolicy(Choice choice, BaselineFolder folder, Optional<Boolean> required) {
  public enum Choice {
    AUTO,
    STORED,
    NONE
  }

  public Optional<Baseline> find() throws IOException {
    return choice == Choice.NONE ? Optional.empty() : folder.read();
  }

  /** Only a first run stores, so that neither small slowdowns nor a second try move the mark. */
  public boolean storesFirstRun() {
    return choice != Choice.NONE;
  }

  /** Refuses to go on without a baseline where every build would otherwise be a first run. */
  public void allowFirstRun(Map<String, String> environment, Git git) {
    boolean onCi = choice != Choice.NONE && CiService.detect(environment).isPresent();
    if (!required.orElse(onCi) || git.isAtFirstCommit()) {
      return;
    }
    if (choice == Choice.NONE) {
      throw new BenchException(
          "bench.requireBaseline is true, but bench.baseline is none: change one of them.");
    }
    throw new BenchException(
        ("There is no baseline in %s, and bench.requireBaseline is true%s. Restore that folder from"
                + " a cache, or run the goal bench:save on the code to compare with, or allow a"
                + " first run with -Dbench.requireBaseline=false.")
            .formatted(folder.path(), required.isEmpty() ? " on CI" : ""));
  }
}
