package dev.benchgate.maven;

import dev.benchgate.model.Verdict;
import dev.benchgate.report.Terminal;
import org.apache.maven.api.services.MessageBuilder;
import org.apache.maven.api.services.MessageBuilderFactory;
import org.apache.maven.plugin.logging.Log;

/** Maven's log, in Maven's colours. */
record MavenTerminal(Log log, MessageBuilderFactory messages) implements Terminal {
  @Override
  public void info(String line) {
    log.info(line);
  }

  @Override
  public void warn(String line) {
    log.warn(line);
  }

  @Override
  public String paint(Verdict verdict, String text) {
    MessageBuilder message = messages.builder();
    MessageBuilder painted =
        switch (verdict) {
          case FAILED, REGRESSED -> message.failure(text);
          case INCOMPARABLE, INCONCLUSIVE -> message.warning(text);
          case IMPROVED -> message.success(text);
          case NEW, REMOVED, UNCHANGED, IDENTICAL -> message.a(text);
        };
    return painted.build();
  }
}
