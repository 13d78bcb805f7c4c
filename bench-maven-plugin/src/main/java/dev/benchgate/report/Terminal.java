package dev.benchgate.report;

import dev.benchgate.model.Verdict;

/** Where lines for the user go. */
public interface Terminal {
  void info(String line);

  void warn(String line);

  /** The text in the verdict's colour, where colour is on. */
  String paint(Verdict verdict, String text);
}
