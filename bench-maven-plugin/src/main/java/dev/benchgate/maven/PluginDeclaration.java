package dev.benchgate.maven;

import dev.benchgate.model.BenchException;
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
import org.codehaus.plexus.component.configurator.BasicComponentConfigurator;
import org.codehaus.plexus.component.configurator.ComponentConfigurationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.configuration.xml.XmlPlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** What the POM of any one module says about this plugin. */
record PluginDeclaration(MavenSession session, MavenProject module, MojoExecution running) {
  List<PluginExecution> executions() {
    return plugin().stream()
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(each -> !each.getGoals().isEmpty() && !"none".equals(each.getPhase()))
        .toList();
  }

  /** The value that Maven would give a parameter in this module, unless that is its default. */
  Optional<String> value(String parameter) {
    Stream<String> literals =
        Stream.concat(
                executions().stream().map(PluginExecution::getConfiguration),
                plugin().stream().map(Plugin::getConfiguration))
            .flatMap(configuration -> child(configuration, parameter).stream())
            .map(Xpp3Dom::getValue);
    Stream<String> properties =
        Stream.of(
                session.getUserProperties(), session.getSystemProperties(), module.getProperties())
            .map(source -> source.getProperty("bench." + parameter));
    return Stream.concat(literals, properties)
        .filter(Objects::nonNull)
        .findFirst()
        .map(this::evaluated);
  }

  /**
   * Maven hides an execution's configuration from a goal that is called by name. Then {@code save}
   * would store a baseline where {@code check} never looks.
   */
  void applyExecutionsTo(BenchMojo mojo) {
    boolean declared =
        plugin().stream()
            .anyMatch(plugin -> plugin.getExecutionsAsMap().containsKey(running.getExecutionId()));
    if (running.getSource() != MojoExecution.Source.CLI || declared) {
      return;
    }
    Xpp3Dom configuration = new Xpp3Dom("configuration");
    for (String parameter : running.getMojoDescriptor().getParameterMap().keySet()) {
      List<Optional<Xpp3Dom>> values =
          executions().stream()
              .map(each -> child(each.getConfiguration(), parameter))
              .distinct()
              .toList();
      if (values.size() > 1) {
        throw new BenchException(
            "The plugin's executions differ in <%s>. Name the one to follow, as in bench:%s@%s."
                .formatted(parameter, running.getGoal(), executions().getFirst().getId()));
      }
      values.forEach(value -> value.map(Xpp3Dom::new).ifPresent(configuration::addChild));
    }
    try {
      new BasicComponentConfigurator()
          .configureComponent(
              mojo,
              new XmlPlexusConfiguration(configuration),
              evaluator(),
              running.getMojoDescriptor().getRealm());
    } catch (ComponentConfigurationException e) {
      throw new BenchException("Correct the execution's configuration: " + e.getMessage(), e);
    }
  }

  private Optional<Plugin> plugin() {
    return Optional.ofNullable(module.getPlugin(running.getPlugin().getKey()));
  }

  private static Optional<Xpp3Dom> child(@Nullable Object configuration, String name) {
    return Optional.ofNullable(configuration instanceof Xpp3Dom dom ? dom.getChild(name) : null);
  }

  /** The model leaves expressions such as {@code ${session.executionRootDirectory}} to the goal. */
  private String evaluated(String value) {
    try {
      return String.valueOf(evaluator().evaluate(value));
    } catch (ExpressionEvaluationException e) {
      throw new BenchException(
          module.getArtifactId() + " has a bad expression: correct " + value, e);
    }
  }

  private PluginParameterExpressionEvaluator evaluator() {
    MavenSession there = session.clone();
    there.setCurrentProject(module);
    return new PluginParameterExpressionEvaluator(there, running);
  }
}
