package dev.benchgate.report;

/** The columns of the table, in every rendering. */
enum Column {
  BENCHMARK("Benchmark"),
  BASELINE("Baseline"),
  CANDIDATE("Candidate"),
  CHANGE("Change"),
  INTERVAL("95% interval"),
  BYTES("Bytes/op"),
  VERDICT("Verdict");

  private final String heading;

  Column(String heading) {
    this.heading = heading;
  }

  String heading() {
    return heading;
  }

  boolean isNumeric() {
    return this != BENCHMARK && this != VERDICT;
  }

  String of(Row row) {
    return switch (this) {
      case BENCHMARK -> row.name();
      case BASELINE -> row.baseline();
      case CANDIDATE -> row.candidate();
      case CHANGE -> row.change();
      case INTERVAL -> row.interval();
      case BYTES -> row.bytes();
      case VERDICT -> row.verdict().label();
    };
  }
}
