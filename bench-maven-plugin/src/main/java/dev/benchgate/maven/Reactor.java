package dev.benchgate.maven;

import static java.util.stream.Collectors.joining;

import dev.benchgate.model.BenchException;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.store.OutputFolder;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** The other modules of the build, as far as they matter to this one. */
record Reactor(MavenSession session, MavenProject project, MojoExecution execution) {
  static boolean hasCode(MavenProject module) {
    return !module.getPackaging().equals("pom");
  }

  static String nameOf(MavenProject module) {
    return module.getGroupId() + ":" + module.getArtifactId();
  }

  /** The modules that may raise a false alarm. */
  int gatedModules() {
    return (int) Math.max(1, session.getProjects().stream().filter(this::isGated).count());
  }

  /**
   * The configured folder, or this module's subfolder of it. A baseline is found again whichever
   * modules are built, because to miss it would make a first run, which passes.
   */
  BaselineFolder baselineFolder(File configured) {
    Path path = configured.toPath().normalize();
    BaselineFolder whole = new BaselineFolder(path);
    BaselineFolder own = new BaselineFolder(subfolder(path));
    Optional<String> owner = whole.owner();
    if (own.exists()) {
      return own;
    }
    if (owner.equals(Optional.of(nameOf(project)))) {
      return whole;
    }
    // Inside the module's own folder, another name is only an earlier name.
    boolean taken = owner.isPresent() && !path.startsWith(project.getBasedir().toPath());
    return taken || isShared("baselineDirectory", path) ? own : whole;
  }

  OutputFolder outputFolder(File configured) {
    Path path = configured.toPath().normalize();
    return new OutputFolder(isShared("outputDirectory", path) ? subfolder(path) : path);
  }

  /** Whether the filter was written for this module alone, so that it has to match here. */
  boolean hasFilterOfItsOwn() {
    return peers().stream()
        .filter(module -> !module.equals(project) && hasCode(module))
        .noneMatch(module -> filterOf(module).equals(filterOf(project)));
  }

  /**
   * Records that this module ran nothing. If that turns out to hold for every module, the last one
   * fails the build, unless all that have code were skipped on purpose.
   *
   * @param complaint empty for a module that was skipped on purpose
   */
  void ranNothing(Optional<String> complaint) {
    String key =
        execution.getPlugin().getKey()
            + ":"
            + execution.getGoal()
            + "@"
            + execution.getExecutionId();
    synchronized (Reactor.class) {
      project.setContextValue(key, complaint.orElse(""));
      List<MavenProject> peers = peers();
      if (peers.stream().anyMatch(module -> module.getContextValue(key) == null)) {
        return;
      }
      List<MavenProject> withCode = peers.stream().filter(Reactor::hasCode).toList();
      String complaints =
          (withCode.isEmpty() ? peers : withCode)
              .stream()
                  .filter(module -> !module.getContextValue(key).equals(""))
                  .map(module ->
                      (peers.size() > 1 ? module.getArtifactId() + ": " : "")
                          + module.getContextValue(key))
                  .collect(joining("\n"));
      if (!complaints.isEmpty()) {
        throw new BenchException(complaints);
      }
    }
  }

  PluginDeclaration declaration(MavenProject module) {
    return new PluginDeclaration(session, module, execution);
  }

  private boolean isShared(String parameter, Path folder) {
    return session.getAllProjects().stream()
        .filter(module -> !module.equals(project) && isGated(module))
        .flatMap(module ->
            declaration(module)
                .value(parameter)
                .map(module.getBasedir().toPath()::resolve)
                .stream())
        .anyMatch(theirs -> theirs.normalize().equals(folder));
  }

  private Path subfolder(Path folder) {
    String name = project.getArtifactId();
    boolean namesake =
        session.getAllProjects().stream()
            .anyMatch(module -> !module.equals(project) && module.getArtifactId().equals(name));
    return folder.resolve(namesake ? project.getGroupId() + "." + name : name);
  }

  private List<Optional<String>> filterOf(MavenProject module) {
    return List.of(declaration(module).value("include"), declaration(module).value("exclude"));
  }

  private boolean isGated(MavenProject module) {
    return hasCode(module) && (isDirect() || !declaration(module).executions().isEmpty());
  }

  private boolean isDirect() {
    return execution.getSource() == MojoExecution.Source.CLI;
  }

  /** The modules of this build that run this same execution. */
  private List<MavenProject> peers() {
    return session.getProjects().stream()
        .filter(module ->
            isDirect()
                || module.equals(project)
                || declaration(module).executions().stream()
                    .anyMatch(each -> each.getId().equals(execution.getExecutionId())))
        .toList();
  }
}
