package dev.benchgate.model;

import java.util.Arrays;

/** JMH's four ways to time a benchmark. */
public enum Mode {
  THROUGHPUT("thrpt"),
  AVERAGE_TIME("avgt"),
  SAMPLE_TIME("sample"),
  SINGLE_SHOT("ss");

  private final String label;

  Mode(String label) {
    this.label = label;
  }

  /** JMH's short name for the mode. */
  public String label() {
    return label;
  }

  public static Mode ofLabel(String label) {
    return Arrays.stream(values())
        .filter(mode -> mode.label.equals(label))
        .findFirst()
        .orElseThrow(() -> new BenchException("JMH has no mode \"" + label + "\"."));
  }
}
