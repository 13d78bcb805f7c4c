package bookstore;

/** A benchmark's input, with the right answer as worked out without the code being timed. */
record Workload<I, R>(I input, R expected) {

  /** Fails the benchmark on a wrong answer, because the speed of wrong code means nothing. */
  void verify(R actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("Wrong result: expected " + expected + " but got " + actual);
    }
  }
}
