package dev.benchgate.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found out about one benchmark.
 *
 * @param member the method of a group that decided the verdict, and that {@code time} is about
 * @param allocation null when the benchmark was not measured
 * @param failure why a side gave no score
 * @param notes what else a reader needs to follow the verdict
 * @param candidateRuns the forks behind the candidate's score
 */
public record Comparison(
    Benchmark benchmark,
    @Nullable String member,
    Finding<Cost> time,
    @Nullable Finding<Allocation> allocation,
    @Nullable Failure failure,
    List<String> notes,
    List<Run> candidateRuns) {

  public static Comparison unmeasured(Benchmark benchmark, Verdict verdict) {
    return new Comparison(
        benchmark, null, Finding.unmeasured(verdict), null, null, List.of(), List.of());
  }

  public static Comparison failed(Benchmark benchmark, Failure failure) {
    return unmeasured(benchmark, Verdict.FAILED).causedBy(failure);
  }

  public Verdict verdict() {
    return time.verdict();
  }

  /**
   * The sentences behind the verdict: which side failed and what to do about it, then the notes.
   */
  public List<String> explanation() {
    if (failure == null) {
      return notes;
    }
    String cause =
        verdict() == Verdict.FAILED
            ? "The candidate " + failure.kind().cause() + ". " + failure.kind().cure()
            : "The baseline " + failure.kind().cause() + ". The goal bench:save replaces it.";
    return Stream.concat(Stream.of(cause), notes.stream()).toList();
  }

  public Comparison causedBy(Failure cause) {
    return new Comparison(benchmark, member, time, allocation, cause, notes, candidateRuns);
  }

  public Comparison withNotes(List<String> more) {
    List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new Comparison(benchmark, member, time, allocation, failure, all, candidateRuns);
  }
}
