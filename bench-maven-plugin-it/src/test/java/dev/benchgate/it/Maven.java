package dev.benchgate.it;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Starts Maven with the repository, settings and environment that the invoker gives it. */
record Maven(List<String> command, Map<String, String> environment, Duration timeout) {
  private static final String VARIABLE = "invoker.environmentVariables.";

  static Maven of(Map<String, Object> script) throws IOException {
    String launcher = File.separatorChar == '\\' ? "bin/mvn.cmd" : "bin/mvn";
    List<String> command = new ArrayList<>();
    command.add(path(script, "mavenHome").resolve(launcher).toString());
    command.add("--batch-mode");
    command.add("-Dmaven.repo.local=" + path(script, "localRepositoryPath"));
    Map.of("--settings", "userSettings", "--global-settings", "globalSettings")
        .forEach((option, name) -> {
          if (Files.exists(path(script, name))) {
            command.addAll(List.of(option, path(script, name).toString()));
          }
        });

    Properties shared = new Properties();
    try (Reader reader = Files.newBufferedReader(path(script, "sharedProperties"))) {
      shared.load(reader);
    }
    Map<String, String> environment = new HashMap<>();
    environment.put("MAVEN_OPTS", script.get("mavenOpts").toString());
    for (String key : shared.stringPropertyNames()) {
      if (key.startsWith(VARIABLE)) {
        environment.put(key.substring(VARIABLE.length()), shared.getProperty(key));
      }
    }
    long seconds = Long.parseLong(shared.getProperty("invoker.timeoutInSeconds"));
    return new Maven(command, environment, Duration.ofSeconds(seconds));
  }

  static Path path(Map<String, Object> script, String name) {
    return Path.of(script.get(name).toString()).toAbsolutePath();
  }

  Maven with(String variable, String value) {
    Map<String, String> changed = new HashMap<>(environment);
    changed.put(variable, value);
    return new Maven(command, changed, timeout);
  }

  Process start(Path directory, Path log, List<String> arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
    builder.command().addAll(arguments);
    builder.environment().putAll(environment);
    return builder
        .directory(directory.toFile())
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }
}
