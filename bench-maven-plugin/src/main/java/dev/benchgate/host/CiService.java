package dev.benchgate.host;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** The CI services that are known by a variable that they set. */
public enum CiService {
  GITHUB_ACTIONS("GITHUB_ACTIONS"),
  GITLAB("GITLAB_CI"),
  JENKINS("JENKINS_URL"),
  AZURE_PIPELINES("TF_BUILD");

  private final String variable;

  CiService(String variable) {
    this.variable = variable;
  }

  public static Optional<CiService> detect(Map<String, String> environment) {
    return Arrays.stream(values())
        .filter(service -> {
          String value = environment.getOrDefault(service.variable, "");
          return !value.isEmpty() && !value.equalsIgnoreCase("false");
        })
        .findFirst();
  }
}
