package dev.benchgate.maven;

import static java.util.stream.Collectors.joining;

import dev.benchgate.model.BenchException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.maven.shared.utils.cli.CommandLineException;
import org.apache.maven.shared.utils.cli.CommandLineUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads parameters strictly. They arrive as text, because Maven would read a mistyped boolean as
 * false, and so switch the gate off without a word.
 */
final class Values {
  private static final Pattern DURATION =
      Pattern.compile("(\\d{1,6}(?:\\.\\d{1,3})?) ?(ms|s|m|min|h)");

  private Values() {}

  static boolean flag(String name, String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw refusal(name, text, "is neither true nor false: write one of them.");
    };
  }

  static <E extends Enum<E>> E choice(String name, String text, Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    String words =
        choices.stream().map(each -> each.name().toLowerCase(Locale.ROOT)).collect(joining(", "));
    return choices.stream()
        .filter(each -> each.name().equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(() -> refusal(name, text, "is not known: write one of " + words + "."));
  }

  static int count(String name, String text) {
    if (!text.strip().matches("\\d{1,9}")) {
      throw refusal(name, text, "is not a count: write a whole number such as 12.");
    }
    return Integer.parseInt(text.strip());
  }

  static Duration duration(String name, String text) {
    Matcher form = DURATION.matcher(text.strip());
    if (form.matches()) {
      long unitMillis =
          switch (form.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "h" -> 3_600_000;
            default -> 60_000;
          };
      long millis = Math.round(Double.parseDouble(form.group(1)) * (double) unitMillis);
      if (millis > 0) {
        return Duration.ofMillis(millis);
      }
    }
    throw refusal(name, text, "is not a time above zero with a unit: write it as 30s, 5m or 1h.");
  }

  static Pattern pattern(String name, String text) {
    try {
      return Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw refusal(
          name,
          text,
          "is not a regular expression (%s). Correct it: .* matches anything, and \\ escapes."
              .formatted(e.getDescription()));
    }
  }

  /** Split at white space, except inside quotes. */
  static List<String> arguments(String name, String text) {
    try {
      return List.of(CommandLineUtils.translateCommandline(text.replaceAll("[\\t\\r\\n]", " ")));
    } catch (CommandLineException e) {
      // The text is not repeated, because it may hold a password.
      throw new BenchException("bench." + name + " has a quote that is not closed: close it.");
    }
  }

  static Optional<String> given(@Nullable String text) {
    return Optional.ofNullable(text).filter(value -> !value.isBlank());
  }

  private static BenchException refusal(String name, String text, String causeAndCure) {
    return new BenchException("bench." + name + " \"" + text + "\" " + causeAndCure);
  }
}
