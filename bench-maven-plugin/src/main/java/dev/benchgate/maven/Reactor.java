package dev.benchgate.maven;

import static java.util.stream.Collectors.joining;

import dev.benchgate.model.BenchException;
import dev.benchgate.store.BaselineFolder;
import dev.benchgate.store.OutputFolder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The other modules of the build, as far as they matter to this one. */
record Reactor(MavenSession session, MavenProject project, MojoExecution execution) {

  /** The modules that may raise a false alarm. */
  int gatedModules() {
    return (int)
        Math.max(
            1,
            session.getProjects().stream()
                .filter(module -> hasCode(module) && (isDirect() || !executions(module).isEmpty()))
                .count());
  }

  /** The configured folder, or this module's subfolder of it when other modules have it too. */
  Path folder(String parameter, File configured) {
    Path folder = configured.toPath().normalize();
    List<MavenProject> sharers =
        session.getAllProjects().stream()
            .filter(module -> !module.equals(project) && hasCode(module))
            .filter(module -> isDirect() || !executions(module).isEmpty())
            .filter(module -> foldersOf(module, parameter).anyMatch(folder::equals))
            .toList();
    boolean namesake =
        sharers.stream().anyMatch(module -> module.getArtifactId().equals(project.getArtifactId()));
    Path own =
        folder.resolve((namesake ? project.getGroupId() + "." : "") + project.getArtifactId());
    // A module that is built from its own folder cannot see the others, but finds what it left.
    boolean leftBefore =
        new BaselineFolder(own).exists() || Files.exists(new OutputFolder(own).comparison());
    return sharers.isEmpty() && !leftBefore ? folder : own;
  }

  /**
   * Records that this module ran nothing. If that turns out to hold for every module, the last one
   * fails the build, unless all that have code were skipped on purpose.
   *
   * @param complaint empty for a module that was skipped on purpose
   */
  void ranNothing(Optional<String> complaint) {
    synchronized (Reactor.class) {
      project.setContextValue(key(), complaint.orElse(""));
      List<MavenProject> peers = peers();
      if (peers.stream().anyMatch(module -> module.getContextValue(key()) == null)) {
        return;
      }
      List<MavenProject> withCode = peers.stream().filter(Reactor::hasCode).toList();
      String complaints =
          (withCode.isEmpty() ? peers : withCode)
              .stream()
                  .filter(module -> !module.getContextValue(key()).equals(""))
                  .map(
                      module ->
                          (peers.size() > 1 ? module.getArtifactId() + ": " : "")
                              + module.getContextValue(key()))
                  .collect(joining("\n"));
      if (!complaints.isEmpty()) {
        throw new BenchException(complaints);
      }
    }
  }

  private boolean isDirect() {
    return execution.getSource() == MojoExecution.Source.CLI;
  }

  static boolean hasCode(MavenProject module) {
    return !module.getPackaging().equals("pom");
  }

  /** The modules of this build that run this same execution. */
  private List<MavenProject> peers() {
    return session.getProjects().stream()
        .filter(
            module ->
                isDirect()
                    || module.equals(project)
                    || executions(module).stream()
                        .anyMatch(each -> each.getId().equals(execution.getExecutionId())))
        .toList();
  }

  private String key() {
    return execution.getPlugin().getKey()
        + ":"
        + execution.getGoal()
        + "@"
        + execution.getExecutionId();
  }

  private List<PluginExecution> executions(MavenProject module) {
    return plugin(module).stream()
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(each -> !each.getGoals().isEmpty() && !"none".equals(each.getPhase()))
        .toList();
  }

  private Optional<Plugin> plugin(MavenProject module) {
    return Optional.ofNullable(module.getPlugin(execution.getPlugin().getKey()));
  }

  /** The first of the values that Maven would use for a parameter in another module. */
  private Stream<Path> foldersOf(MavenProject module, String parameter) {
    Stream<String> literals =
        Stream.concat(
                executions(module).stream().map(PluginExecution::getConfiguration),
                plugin(module).stream().map(Plugin::getConfiguration))
            .map(
                configuration ->
                    configuration instanceof Xpp3Dom dom ? dom.getChild(parameter) : null)
            .filter(Objects::nonNull)
            .map(Xpp3Dom::getValue);
    Stream<String> properties =
        Stream.of(
                session.getUserProperties(), session.getSystemProperties(), module.getProperties())
            .map(source -> source.getProperty("bench." + parameter));
    return Stream.concat(literals, properties)
        .filter(Objects::nonNull)
        .limit(1)
        .map(value -> evaluated(module, value));
  }

  /** The model leaves expressions such as {@code ${session.executionRootDirectory}} to the goal. */
  private Path evaluated(MavenProject module, String value) {
    MavenSession there = session.clone();
    there.setCurrentProject(module);
    try {
      Object text = new PluginParameterExpressionEvaluator(there, execution).evaluate(value);
      return module.getBasedir().toPath().resolve(String.valueOf(text)).normalize();
    } catch (ExpressionEvaluationException e) {
      throw new BenchException(module.getArtifactId() + " has a bad folder: correct " + value, e);
    }
  }
}
