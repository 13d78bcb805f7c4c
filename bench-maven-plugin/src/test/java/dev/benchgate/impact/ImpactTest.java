package dev.benchgate.impact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.benchgate.model.Benchmark;
import dev.benchgate.model.ClassPath;
import dev.benchgate.testing.Benchmarks;
import dev.benchgate.testing.Locations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** In each source, {@code [[old|new]]} marks what differs between the sides. */
class ImpactTest {
  private static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import org.openjdk.jmh.annotations.*; ";
  private static final Benchmark RUN = Benchmarks.called("shop.Bench.run").build();
  private static final String OTHER = "class Other { static int cost() { return [[1|2]]; } }";

  @TempDir Path temp;

  private static Arguments bench(
      String what, String body, String members, String classes, String cause) {
    String source =
        "@State(Scope.Thread) public class Bench { int n; @Benchmark public Object run() throws Exception { %s } %s } %s"
            .formatted(body, members, classes);
    return Arguments.of(named(what, source), cause);
  }

  static Stream<Arguments> changesInReach() {
    return Stream.of(
        bench("the benchmark's method", "return n + [[1|2]];", "", "", "Bench.run"),
        bench("a rare path", "return n < 0 ? Other.cost() : 0;", "", OTHER, "Other.cost"),
        bench(
            "the accessor behind a record pattern",
            "Object o = new A(n); return switch (o) { case A(int k) when k > 0 -> k; default -> 0; };",
            "",
            "record A(int k) { public int k() { return k + [[1|2]]; } }",
            "A.k"),
        bench(
            "a virtual thread",
            "return Thread.startVirtualThread(new A());",
            "",
            "class A implements Runnable { public void run() { Other.cost(); } } " + OTHER,
            "Other.cost"),
        bench(
            "a catch block",
            "try { return 1 / n; } catch (RuntimeException e) { return Other.cost(); }",
            "",
            OTHER,
            "Other.cost"),
        bench(
            "an inlined constant",
            "return n + A.K;",
            "",
            "class A { static final int K = [[1|2]]; }",
            "Bench.run"),
        bench(
            "a static initialiser",
            "return A.k;",
            "",
            "class A { static int k = [[1|2]]; }",
            "A.<clinit>"),
        bench(
            "a superclass's initialiser",
            "return new B();",
            "",
            "class A { static int k = [[1|2]]; } class B extends A {}",
            "A.<clinit>"),
        bench("a field's initialiser", "return size;", "int size = [[1|2]];", "", "Bench.<init>"),
        bench(
            "a volatile field",
            "return new A();",
            "",
            "class A { [[|volatile]] int k; }",
            "A changed"),
        bench(
            "a volatile static field",
            "return A.k;",
            "",
            "class A { static [[|volatile]] int k; }",
            "A.k"),
        bench(
            "a lock",
            "return A.f();",
            "",
            "class A { static [[|synchronized]] int f() { return 1; } }",
            "A.f"),
        bench(
            "a compiler hint",
            "return f();",
            "[[|@CompilerControl(CompilerControl.Mode.EXCLUDE)]] int f() { return 1; }",
            "",
            "Bench.f"),
        bench(
            "an implementation",
            "I i = new A(); return i.f();",
            "",
            "interface I { int f(); } class A implements I { public int f() { return [[1|2]]; } }",
            "A.f"),
        bench(
            "an object made after the call was seen",
            "return i == null ? null : i.f();",
            "I i; @Setup public void up() { i = Late.make(); }",
            "interface I { int f(); } class Late { static I make() { return later(); } static I later() { return new A(); } } class A implements I { public int f() { return [[1|2]]; } }",
            "A.f"),
        bench(
            "a new override",
            "A a = new B(); return a.f();",
            "",
            "class A { int f() { return 1; } } class B extends A { [[|int f() { return 2; }]] }",
            "B.f"),
        bench(
            "a removed override",
            "A a = new B(); return a.f();",
            "",
            "class A { int f() { return 1; } } class B extends A { [[int f() { return 2; }|]] }",
            "B.f"),
        bench(
            "an inherited static method",
            "return B.f();",
            "",
            "class A { static int f() { return [[1|2]]; } } class B extends A {}",
            "A.f"),
        bench("a lambda", "return (IntSupplier) () -> Other.cost();", "", OTHER, "Other.cost"),
        bench(
            "a constructor reference",
            "Supplier<I> s = A::new; return s.get().f();",
            "",
            "interface I { int f(); } class A implements I { public int f() { return [[1|2]]; } }",
            "A.f"),
        bench(
            "a lambda's default method",
            "I i = (J) () -> 1; return i.f();",
            "",
            "interface I { int f(); } interface J extends I { int g(); default int f() { return [[1|2]]; } }",
            "J.f"),
        bench(
            "a hash code that only the JDK calls",
            "return Set.of(new A());",
            "",
            "class A { public int hashCode() { return [[1|2]]; } }",
            "A.hashCode"),
        bench(
            "an order that only the JDK asks for",
            "return new TreeSet<>(List.of(new A()));",
            "",
            "class A implements Comparable<A> { public int compareTo(A o) { return [[1|2]]; } }",
            "A.compareTo"),
        bench(
            "a thread's work",
            "return new A();",
            "",
            "class A extends Thread { public void run() { Other.cost(); } }" + OTHER,
            "Other.cost"),
        bench(
            "an enum's constant",
            "return EnumSet.allOf(E.class);",
            "",
            "enum E { X([[1|2]]); E(int k) {} }",
            "E.<clinit>"),
        bench(
            "an enum parameter",
            "return 1;",
            "@Param public E e;",
            "enum E { X([[1|2]]); E(int k) {} }",
            "E.<clinit>"),
        bench(
            "a fixture",
            "return n;",
            "@Setup public void up() { n = Other.cost(); }",
            OTHER,
            "Other.cost"),
        bench(
            "a fixture's level",
            "return n;",
            "@Setup(Level.[[Trial|Invocation]]) public void up() {}",
            "",
            "Bench.up"),
        bench(
            "a removed fixture",
            "return n;",
            "[[@TearDown|]] public void down() {}",
            "",
            "Bench.down"),
        bench(
            "the fixture of a fixture's state",
            "return n;",
            "@Setup public void up(S s) {} @State(Scope.Thread) public static class S { @Setup public void up() { Other.cost(); } }",
            OTHER,
            "Other.cost"),
        bench(
            "another method of its group",
            "return n;",
            "@Benchmark @Group(\"run\") public int write() { return Other.cost(); }",
            OTHER,
            "Other.cost"),
        bench(
            "a class found by a computed name",
            "return Class.forName(\"shop.Oth\" + n);",
            "",
            OTHER,
            "through Class.forName"),
        bench(
            "a reference to reflection",
            "return (Function<Class<?>, Object>) Class::getMethods;",
            "",
            OTHER,
            "through Class.getMethods"),
        bench(
            "a service",
            "return ServiceLoader.load(Runnable.class);",
            "",
            OTHER,
            "through ServiceLoader.load"),
        bench(
            "deserialisation",
            "return new java.io.ObjectInputStream(System.in);",
            "",
            OTHER,
            "through ObjectInputStream"),
        bench(
            "an inherited way to reflection",
            "return A.getBundle(\"x\");",
            "",
            "abstract class A extends ResourceBundle {}" + OTHER,
            "through ResourceBundle"),
        bench(
            "a part of the JDK that is not known",
            "return javax.xml.parsers.SAXParserFactory.newInstance();",
            "",
            OTHER,
            "through SAXParserFactory"),
        bench("native code", "return f();", "native int f();", OTHER, "the native Bench.f"),
        bench(
            "a class file read as data",
            "return getClass().getResourceAsStream(n + \".class\");",
            "",
            OTHER,
            "the name of a class"),
        bench(
            "a class that the JDK is told to load",
            "return System.setProperty(\"factory\", \"shop.Other\");",
            "",
            OTHER,
            "the name of a class"),
        bench(
            "a hint on an overload",
            "return f(1);",
            "int f(int k) { return k; } [[|@CompilerControl(CompilerControl.Mode.EXCLUDE)]] int f(long k) { return 1; }",
            "",
            "Bench.f"));
  }

  @ParameterizedTest
  @MethodSource("changesInReach")
  void aChangeInReachIsFoundAndNamed(String source, String cause) throws IOException {
    assertThat(impactOf(source)).get().asString().contains(cause);
  }

  static Stream<Arguments> changesOutOfReach() {
    return Stream.of(
        bench("a class that it never uses", "return n;", "", OTHER, ""),
        bench(
            "another benchmark of its class",
            "return n;",
            "@Benchmark public int other() { return [[1|2]]; }",
            "",
            ""),
        bench(
            "a new benchmark in its class",
            "return \"s\";",
            "[[|@Benchmark public Object other() { return 1e9; }]]",
            "",
            ""),
        bench(
            "another method of a class that it uses",
            "return new A().f();",
            "",
            "class A { int f() { return 1; } int g() { return [[1|2]]; } }",
            ""),
        bench(
            "a constant that another method uses",
            "return A.f();",
            "",
            "class A { static final int K = [[1|2]]; static int f() { return 1; } }",
            ""),
        bench(
            "an implementation that it never creates",
            "I i = new A(); return i.f();",
            "",
            "interface I { int f(); } class A implements I { public int f() { return 1; } } class B implements I { public int f() { return [[1|2]]; } }",
            ""),
        bench(
            "a new lambda before its own",
            "return A.f();",
            "",
            "class A { static Runnable g() { return [[null|() -> {}]]; } static IntSupplier f() { return () -> 1; } }",
            ""),
        bench(
            "comments and local names",
            "[[|\n\n/* Warm. */]] int [[a|b]] = n; return [[a|b]];",
            "",
            "",
            ""),
        bench(
            "comments, under reflection",
            "[[|\n\n/* Warm. */]] return Class.forName(\"x\");",
            "",
            "",
            ""),
        bench(
            "a class, when it reads only resources",
            "return getClass().getResourceAsStream(\"x\");",
            "",
            OTHER,
            ""),
        bench(
            "a class, beside records, streams and text",
            "assert n > 0; return java.util.stream.Stream.of(new R(n)).map(r -> \"r\" + r).toList();",
            "record R(int k) {} @Setup public void up(org.openjdk.jmh.infra.Blackhole b) { b.consume(n); }",
            OTHER,
            ""));
  }

  @ParameterizedTest
  @MethodSource("changesOutOfReach")
  void aChangeOutOfReachIsNone(String source) throws IOException {
    assertThat(impactOf(source)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'return 1;', false, false",
    "'return getClass().getResource(\"x\");', true, false",
    "'return java.nio.file.Path.of(\"x\");', true, true",
    "'return new java.io.FileReader(\"x\");', true, true",
    "'return Class.forName(\"x\");', true, true"
  })
  void resourcesAndLooseFilesCountForCodeThatCanReadThem(
      String body, boolean resources, boolean files) throws IOException {
    ClassPath.Entry code = compile(plain(body), "code");
    ClassPath before = new ClassPath(List.of(code, jar("old", "rates.csv", "1", 0)));
    ClassPath after = new ClassPath(List.of(code, jar("new", "rates.csv", "2", 0)));

    assertThat(impact(before, after, false).isPresent()).isEqualTo(resources);
    assertThat(impact(before, before, true).isPresent()).isEqualTo(files);
  }

  @Test
  void aJarThatWasOnlyBuiltAgainIsTheSame() throws IOException {
    ClassPath.Entry code = compile(plain("return Class.forName(\"x\");"), "code");
    String name = "META-INF/maven/shop/money/pom.properties";

    assertThat(
            impact(
                new ClassPath(List.of(code, jar("old", name, "#Monday\nversion=1\n", 0))),
                new ClassPath(List.of(code, jar("new", name, "#Tuesday\nversion=1\n", 1L << 40))),
                false))
        .isEmpty();
  }

  @Test
  void aServiceFileCountsEvenBehindAnotherOfItsName() throws IOException {
    ClassPath.Entry code = compile(plain("return ServiceLoader.load(Runnable.class);"), "code");
    String name = "META-INF/services/shop.Tax";
    ClassPath.Entry first = jar("first", name, "shop.A", 0);

    assertThat(
            impact(
                new ClassPath(List.of(code, first, jar("old", name, "shop.B", 0))),
                new ClassPath(List.of(code, first, jar("new", name, "shop.C", 0))),
                false))
        .get()
        .asString()
        .contains(name);
  }

  @Test
  void jarsThatChangePlacesChangeWhatIsLoaded() throws IOException {
    String source = plain("return Other.cost();") + OTHER;
    ClassPath.Entry one = compile(side(source, 1), "one");
    ClassPath.Entry two = compile(side(source, 2), "two");

    assertThat(impact(new ClassPath(List.of(one, two)), new ClassPath(List.of(two, one)), false))
        .hasValue("Other.cost changed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "META-INF/services/java.nio.charset.spi.CharsetProvider",
        "META-INF/versions/11/shop/Bench.class"
      })
  void codeThatTheJvmChoosesByItselfCanReachAnything(String file) throws IOException {
    ClassPath.Entry extra = jar("extra", file, "", 0);
    String source = plain("return 1;") + OTHER;

    assertThat(
            impact(
                new ClassPath(List.of(extra, compile(side(source, 1), "old"))),
                new ClassPath(List.of(extra, compile(side(source, 2), "new"))),
                false))
        .isPresent();
  }

  @ParameterizedTest
  @CsvSource({"-javaagent:spy.jar, true", "-Dfactory=shop.Other, true", "-Xmx1g, false"})
  void aJvmArgumentCanStartAnyCode(String argument, boolean reached) throws IOException {
    Benchmark benchmark = Benchmarks.called("shop.Bench.run").jvmArgs(argument).build();

    assertThat(impactOf(plain("return 1;") + OTHER, benchmark).isPresent()).isEqualTo(reached);
  }

  @Test
  void aChangedClassThatIsTooNewToReadIsMeasured() throws IOException {
    List<ClassPath> sides = new ArrayList<>();
    for (int side = 1; side <= 2; side++) {
      Path folder =
          compile(side(plain("return Other.cost();") + OTHER, side), "side" + side).path();
      Path file = folder.resolve("shop/Other.class");
      Files.write(file, ByteBuffer.wrap(Files.readAllBytes(file)).putShort(6, (short) 200).array());
      sides.add(new ClassPath(List.of(ClassPath.Entry.read(ClassPath.Role.TEST_CLASSES, folder))));
    }

    assertThat(impact(sides.get(0), sides.get(1), false))
        .get()
        .asString()
        .contains("cannot be read");
  }

  @Test
  void aSignatureThatOnlyAJvmAcceptsIsNoCrash() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "shop/Odd", "<T", "java/lang/Object", null);

    assertThat(ClassCode.parse(writer.toByteArray())).isEmpty();
  }

  @Test
  void aJarThatCannotBeOpenedIsMeasured() throws IOException {
    Path broken = Locations.write(temp.resolve("broken.jar"), "not a jar");
    ClassPath code =
        new ClassPath(
            List.of(
                compile(plain("return 1;"), "code"),
                ClassPath.Entry.read(ClassPath.Role.DEPENDENCY, broken)));

    assertThat(impact(code, code, false)).hasValue("broken.jar cannot be read");
  }

  private static String plain(String body) {
    return "public class Bench { @Benchmark public Object run() throws Exception { "
        + body
        + " } }";
  }

  private static String side(String source, int side) {
    return source.replaceAll("(?s)\\[\\[(.*?)\\|(.*?)]]", "$" + side);
  }

  private ClassPath.Entry compile(String source, String folder) throws IOException {
    Path classes = temp.resolve(folder).resolve("classes");
    Sources.compile(Map.of("Bench", IMPORTS + source), classes);
    return ClassPath.Entry.read(ClassPath.Role.TEST_CLASSES, classes);
  }

  private ClassPath.Entry jar(String name, String file, String text, long millis)
      throws IOException {
    Path jar =
        Locations.jar(temp.resolve(name + ".jar"), Map.of(file, text.getBytes(UTF_8)), millis);
    return ClassPath.Entry.read(ClassPath.Role.DEPENDENCY, jar);
  }

  private Optional<String> impactOf(String source) throws IOException {
    return impactOf(source, RUN);
  }

  private Optional<String> impactOf(String source, Benchmark benchmark) throws IOException {
    ClassPath before = new ClassPath(List.of(compile(side(source, 1), "old")));
    ClassPath after = new ClassPath(List.of(compile(side(source, 2), "new")));
    assertThat(after.fingerprint()).isNotEqualTo(before.fingerprint());
    try (Impact impact = new Impact(before, after, false, List.of())) {
      return impact.on(benchmark);
    }
  }

  private static Optional<String> impact(ClassPath before, ClassPath after, boolean filesChanged)
      throws IOException {
    try (Impact impact = new Impact(before, after, filesChanged, List.of())) {
      return impact.on(RUN);
    }
  }
}
