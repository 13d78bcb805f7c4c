package dev.benchgate.model;

import java.util.List;
import java.util.regex.Pattern;

/** Keeps passwords in JVM arguments out of logs and files, which CI systems publish. */
public final class Secrets {
  private static final Pattern NAMED_SECRET =
      Pattern.compile(
          "(?is)((?:pass|pwd|secret|token|key|credential|auth)[\\w.-]*=).+|(://[^/@:]*:)[^/]+(?=@)");

  private Secrets() {}

  /** For what a JVM has printed, which may repeat an argument. */
  public static String maskedLines(String text) {
    return String.join("\n", masked(text.lines().toList()));
  }

  public static List<String> masked(List<String> arguments) {
    return arguments.stream()
        .map(argument -> NAMED_SECRET.matcher(argument).replaceAll("$1$2***"))
        .toList();
  }
}
