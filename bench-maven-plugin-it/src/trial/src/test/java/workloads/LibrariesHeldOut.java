package workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;
import org.openjdk.jmh.annotations.Setup;

/** The large libraries that the engine is never tuned on. */
public class LibrariesHeldOut {
  public static class Gson extends Workload {
    private final com.google.gson.Gson gson = new GsonBuilder().create();
    private final Order[] orders = Order.many(this);

    @Override
    Object call() {
      return gson.fromJson(gson.toJson(orders), Order[].class);
    }
  }

  public static class Lucene extends Workload {
    private final QueryBuilder queries = new QueryBuilder(new StandardAnalyzer());
    private final String wanted = words(4);
    private IndexSearcher searcher;

    @Setup
    public void index() throws IOException {
      Directory directory = new ByteBuffersDirectory();
      try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
        for (int i = 0; i < 2_000; i++) {
          writer.addDocument(List.of(new TextField("text", words(50), Field.Store.NO)));
        }
      }
      searcher = new IndexSearcher(DirectoryReader.open(directory));
    }

    @Override
    Object call() throws IOException {
      return searcher.search(queries.createBooleanQuery("text", wanted), 10);
    }
  }

  public static class Bzip2 extends Workload {
    private final byte[] text = words(2_000).getBytes(UTF_8);

    @Override
    Object call() throws IOException {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new BZip2CompressorOutputStream(packed, 1)) {
        out.write(text);
      }
      try (InputStream in =
          new BZip2CompressorInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
        return in.readAllBytes();
      }
    }
  }
}
