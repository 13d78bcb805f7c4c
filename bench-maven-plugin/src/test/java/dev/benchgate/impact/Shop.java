package dev.benchgate.impact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benchgate.model.ClassPath;
import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One version of a tiny module, compiled from sources that a test may edit. */
final class Shop {
  private final Map<String, String> sources =
      new TreeMap<>(
          Map.of(
              "Pricing",
                  "public class Pricing { public static int price(int copies) { return copies * 7; } }",
              "Sizes",
                  "public class Sizes { static int copies() { int count = 25; return count; } }",
              "Carts", "public class Carts { static int school() { return Sizes.copies(); } }",
              "PricingTest", "public class PricingTest { int expected() { return 175; } }",
              "Stock",
                  "@org.openjdk.jmh.annotations.State(org.openjdk.jmh.annotations.Scope.Thread) public class Stock { int titles = 40; }",
              "Bench",
                  """
                  public class Bench extends Stock {
                    static class Order { int discount() { return 10; } }
                    @org.openjdk.jmh.annotations.Benchmark
                    public int loop() { return Pricing.price(titles + 1) - new Order().discount(); }
                  }
                  """));
  private final Set<String> mainClasses = new HashSet<>(Set.of("Pricing"));
  private final Map<String, String> testResources = new TreeMap<>();
  private String library = "money 1";

  /** Its benchmark is a test class, and reaches {@code Sizes} through {@code Carts}. */
  static Shop withTestBenchmark() {
    return new Shop().edit("Bench", "titles + 1", "titles + Carts.school()");
  }

  static Shop withMainBenchmark() {
    Shop shop = new Shop();
    shop.mainClasses.addAll(Set.of("Bench", "Stock"));
    return shop;
  }

  Shop edit(String className, String from, String to) {
    assertThat(sources.get(className)).contains(from);
    sources.put(className, sources.get(className).replace(from, to));
    return this;
  }

  Shop testResource(String name, String content) {
    testResources.put(name, content);
    return this;
  }

  Shop library(String content) {
    library = content;
    return this;
  }

  ClassPath compileIn(Path folder) throws IOException {
    Path tests = folder.resolve("test-classes");
    Path main = Files.createDirectories(folder.resolve("classes/shop")).getParent();
    Sources.compile(sources, tests);
    for (String name : ClassPath.filesIn(tests)) {
      if (mainClasses.contains(name.replaceAll("^shop/|[$.].*", ""))) {
        Files.move(tests.resolve(name), main.resolve(name));
      }
    }
    for (Map.Entry<String, String> resource : testResources.entrySet()) {
      Locations.write(tests.resolve(resource.getKey()), resource.getValue());
    }
    return new ClassPath(
        List.of(
            ClassPath.Entry.read(ClassPath.Role.TEST_CLASSES, tests),
            ClassPath.Entry.read(ClassPath.Role.MAIN_CLASSES, main),
            ClassPath.Entry.read(
                ClassPath.Role.DEPENDENCY,
                Locations.jar(
                    folder.resolve("money.jar"),
                    Map.of("money.txt", library.getBytes(UTF_8)),
                    0))));
  }
}
