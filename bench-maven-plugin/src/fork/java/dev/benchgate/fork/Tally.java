package dev.benchgate.fork;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Turns an iteration's scores into time and operations. Those add up over turns, where an average
 * of scores would not: a thread that starves for one short turn would dominate it.
 */
final class Tally {
  private final Mode mode;
  private final double nanosPerUnit;
  private final List<Members.Member> members;

  Tally(BenchmarkParams params) {
    mode = params.getMode();
    nanosPerUnit = (double) params.getTimeUnit().toNanos(1);
    members = Members.of(params);
  }

  /**
   * The batch size to ask JMH for. In the counting modes a batch only divides the count, and JMH
   * would round a short turn's few batches down.
   */
  int batchForJmh(int declared) {
    return mode == Mode.Throughput || mode == Mode.AverageTime ? 1 : declared;
  }

  void write(IterationResult iteration, int batchSize, DataOutput out) throws IOException {
    double batch = (double) batchSize / batchForJmh(batchSize);
    out.writeDouble((double) iteration.getMetadata().getAllOps() / batch);
    out.writeInt(members.size());
    if (mode == Mode.Throughput || mode == Mode.AverageTime) {
      writeCounted(iteration, batch, out);
    } else {
      writeTimed(iteration, out);
    }
    writeSamples(iteration, out);
  }

  /** All threads run for the same time, and JMH gives each one's rate and their total count. */
  private void writeCounted(IterationResult iteration, double batch, DataOutput out)
      throws IOException {
    double[] rates = new double[members.size()];
    double total = 0;
    for (int i = 0; i < rates.length; i++) {
      for (Result<?> thread : members.get(i).resultsIn(iteration)) {
        double score = thread.getScore();
        rates[i] += (mode == Mode.Throughput ? score : 1 / score) / nanosPerUnit;
      }
      total += rates[i];
    }
    double nanos = (double) iteration.getMetadata().getMeasuredOps() / total;
    for (int i = 0; i < rates.length; i++) {
      out.writeDouble(nanos * members.get(i).threads);
      out.writeDouble(nanos * rates[i] / batch);
    }
  }

  private void writeTimed(IterationResult iteration, DataOutput out) throws IOException {
    for (Members.Member member : members) {
      double nanos = 0;
      long count = 0;
      for (Result<?> thread : member.resultsIn(iteration)) {
        nanos += thread.getStatistics().getSum() * nanosPerUnit;
        count += thread.getStatistics().getN();
      }
      out.writeDouble(nanos);
      out.writeDouble((double) count);
    }
  }

  private void writeSamples(IterationResult iteration, DataOutput out) throws IOException {
    if (mode == Mode.SampleTime) {
      for (Result<?> thread : iteration.getRawPrimaryResults()) {
        for (Iterator<Map.Entry<Double, Long>> buckets = thread.getStatistics().getRawData();
            buckets.hasNext(); ) {
          Map.Entry<Double, Long> bucket = buckets.next();
          out.writeBoolean(true);
          out.writeLong(Math.round(bucket.getKey() * nanosPerUnit));
          out.writeLong(bucket.getValue());
        }
      }
    }
    out.writeBoolean(false);
  }
}
