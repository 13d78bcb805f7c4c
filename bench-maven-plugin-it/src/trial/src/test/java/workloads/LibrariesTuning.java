package workloads;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.openjdk.jmh.annotations.Setup;
import tools.jackson.databind.ObjectMapper;

/** The large libraries that the engine may be tuned on. */
public class LibrariesTuning {
  public static class Jackson extends Workload {
    private final ObjectMapper mapper = new ObjectMapper();
    private final Order[] orders = Order.many(this);

    @Override
    Object call() {
      return mapper.readValue(mapper.writeValueAsBytes(orders), Order[].class);
    }
  }

  public static class H2 extends Workload {
    private Connection database;
    private int shelf;

    @Setup
    public void fill() throws SQLException {
      database = DriverManager.getConnection("jdbc:h2:mem:books");
      database
          .createStatement()
          .execute(
              "create table book as select x id, mod(x, 50) shelf, mod(x, 7) author from system_range(1, 5000); create index on book(shelf)");
    }

    @Override
    Object call() throws SQLException {
      try (PreparedStatement query =
          database.prepareStatement(
              "select author, sum(id) from book where shelf = ? group by author order by 2")) {
        query.setInt(1, shelf++ % 50);
        ResultSet rows = query.executeQuery();
        return rows.next() ? rows.getLong(2) : 0;
      }
    }
  }

  public static class Commonmark extends Workload {
    private final Parser parser = Parser.builder().build();
    private final HtmlRenderer renderer = HtmlRenderer.builder().build();
    private final String text =
        IntStream.range(0, 20)
            .mapToObj(part ->
                "# %s\n\n%s *%s* [%s](page.html)\n\n- `%s`\n"
                    .formatted(words(3), words(40), words(2), words(2), words(5)))
            .collect(Collectors.joining("\n"));

    @Override
    Object call() {
      return renderer.render(parser.parse(text));
    }
  }
}
