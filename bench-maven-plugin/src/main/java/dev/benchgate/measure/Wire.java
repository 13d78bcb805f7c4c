package dev.benchgate.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The plugin's end of the driver's encoding. The driver shares no class with the plugin. */
final class Wire {
  private Wire() {}

  interface Reading<T> {
    T from(DataInputStream in) throws IOException;
  }

  static String readText(DataInputStream in) throws IOException {
    return new String(IOUtils.toByteArray(in, in.readInt()), UTF_8);
  }

  static List<String> readTexts(DataInputStream in) throws IOException {
    return readList(in, Wire::readText);
  }

  static <T> List<T> readList(DataInputStream in, Reading<T> element) throws IOException {
    List<T> list = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      list.add(element.from(in));
    }
    return List.copyOf(list);
  }

  static void writeText(DataOutput out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  static void writeTexts(DataOutput out, Collection<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      writeText(out, text);
    }
  }
}
