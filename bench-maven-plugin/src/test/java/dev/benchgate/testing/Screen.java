package dev.benchgate.testing;

import dev.benchgate.model.Verdict;
import dev.benchgate.report.Terminal;
import java.util.ArrayList;
import java.util.List;

/** Keeps what it is told. It paints with brackets, which spoil alignment as colour codes would. */
public final class Screen implements Terminal {
  public final List<String> lines = new ArrayList<>();
  public final List<String> warnings = new ArrayList<>();

  @Override
  public void info(String line) {
    lines.add(line);
  }

  @Override
  public void warn(String line) {
    warnings.add(line);
  }

  @Override
  public String paint(Verdict verdict, String text) {
    return "[" + text + "]";
  }
}
