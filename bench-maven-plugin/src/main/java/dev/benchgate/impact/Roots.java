package dev.benchgate.impact;

import static java.util.Objects.requireNonNullElse;

import dev.benchgate.model.Benchmark;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds where JMH enters a benchmark's code: its methods, and the fixtures of its states. */
final class Roots {
  static final String JMH = "org/openjdk/jmh/";

  private final Reach reach;
  private final Set<String> states = new HashSet<>();

  private Roots(Reach reach) {
    this.reach = reach;
  }

  /** All that a benchmark can run on one side. */
  static Reach reachOf(Benchmark benchmark, Contents contents) {
    Reach reach = new Reach(contents);
    Roots roots = new Roots(reach);
    String type = benchmark.className().replace('.', '/');
    String name = benchmark.id().name().substring(benchmark.id().name().lastIndexOf('.') + 1);
    roots.addState(type);
    if (roots.enter(type, method -> belongsTo(name, method)) == 0) {
      reach.expose(Exposure.ANYTHING, "code that cannot be read");
    }
    reach.follow();
    return reach;
  }

  private static boolean belongsTo(String benchmark, MethodNode method) {
    return find("Benchmark", method.visibleAnnotations).isPresent()
        && (method.name.equals(benchmark)
            || find("Group", method.visibleAnnotations)
                .filter(group -> group.values != null && group.values.contains(benchmark))
                .isPresent());
  }

  private void addState(String type) {
    if (!states.add(type)) {
      return;
    }
    reach.instantiate(type);
    reach.call(new Part(type, "<init>", "()V"), false);
    boolean counts = false;
    for (ClassCode code : reach.readableTypesOf(type)) {
      counts |= find("AuxCounters", code.node().visibleAnnotations).isPresent();
      code.node().fields.stream()
          .filter(field -> find("Param", field.visibleAnnotations).isPresent())
          .forEach(field -> reach.use(Type.getType(field.desc)));
    }
    boolean everyMethod = counts;
    enter(
        type,
        method ->
            everyMethod
                || find("Setup", method.visibleAnnotations).isPresent()
                || find("TearDown", method.visibleAnnotations).isPresent());
  }

  /** Calls the chosen methods of a type, with states for their arguments, and counts them. */
  private int enter(String type, Predicate<MethodNode> chosen) {
    List<MethodNode> methods =
        reach.readableTypesOf(type).stream()
            .flatMap(code -> code.node().methods.stream())
            .filter(chosen)
            .toList();
    for (MethodNode method : methods) {
      reach.call(new Part(type, method.name, method.desc), true);
      Arrays.stream(Type.getArgumentTypes(method.desc))
          .filter(argument -> argument.getSort() == Type.OBJECT)
          .forEach(argument -> addState(argument.getInternalName()));
    }
    return methods.size();
  }

  private static Optional<AnnotationNode> find(
      String name, @Nullable List<AnnotationNode> annotations) {
    return requireNonNullElse(annotations, List.<AnnotationNode>of()).stream()
        .filter(annotation -> annotation.desc.equals("L" + JMH + "annotations/" + name + ";"))
        .findFirst();
  }
}
