package workloads;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** What the JSON libraries write and read. */
public record Order(long id, String customer, List<Line> lines) {
  public record Line(String title, int copies, BigDecimal price) {}

  static Order[] many(Workload source) {
    return IntStream.range(0, 20)
        .mapToObj(id ->
            new Order(
                id,
                source.words(2),
                IntStream.range(1, 6)
                    .mapToObj(n -> new Line(source.words(4), n, BigDecimal.valueOf(499L * n, 2)))
                    .toList()))
        .toArray(Order[]::new);
  }
}
