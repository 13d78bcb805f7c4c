package dev.benchgate.fork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** The methods of a {@code @Group}. Any other benchmark has one member, without a name. */
final class Members {
  private Members() {}

  static final class Member {
    final String name;
    final int threads;

    private Member(String name, int threads) {
      this.name = name;
      this.threads = threads;
    }

    /** One result for each of this member's threads. */
    List<Result<?>> resultsIn(IterationResult iteration) {
      List<Result<?>> results = new ArrayList<>();
      for (Result<?> result :
          name.isEmpty()
              ? iteration.getRawPrimaryResults()
              : iteration.getRawSecondaryResults().get(name)) {
        results.add(result);
      }
      return results;
    }
  }

  static List<Member> of(BenchmarkParams params) {
    List<String> labels = new ArrayList<>(params.getThreadGroupLabels());
    if (labels.size() < 2) {
      return Collections.singletonList(new Member("", params.getThreads()));
    }
    int[] shares = params.getThreadGroups();
    int groups = params.getThreads() / Arrays.stream(shares).sum();
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < shares.length; i++) {
      if (shares[i] > 0) {
        members.add(new Member(labels.get(i), shares[i] * groups));
      }
    }
    return Collections.unmodifiableList(members);
  }
}
