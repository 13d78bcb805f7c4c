package dev.benchgate.impact;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * All the code that some calls can lead to on one side, on any path. A virtual call leads to that
 * method of every class that reached code creates. The JDK is not read: see {@link Exposure}.
 */
final class Reach {
  /** The JDK calls only {@link #CALLED_BY_THE_JDK} on objects that have no other of its types. */
  private static final Pattern PLAIN_TYPES =
      Pattern.compile(
          "java/lang/(Object|Record|Enum|Comparable|Cloneable|AutoCloseable)"
              + "|java/io/(Serializable|Closeable)");

  private static final Set<String> CALLED_BY_THE_JDK =
      Set.of("toString", "hashCode", "equals", "clone", "finalize", "compareTo", "close");

  /** Set off by the first use of a class. JMH and {@code EnumSet} look an enum's values up. */
  private static final Set<String> IMPLICIT_IN_ENUMS = Set.of("values", "valueOf");

  private final Contents contents;
  private final Set<Part> parts = new LinkedHashSet<>();
  private final Queue<Runnable> pending = new ArrayDeque<>();
  private final Map<String, Set<String>> lineages = new HashMap<>();
  private final Set<String> instantiated = new HashSet<>();
  private final Set<Part> virtualCalls = new HashSet<>();

  /** The types of created objects that declare a method, keyed as in {@link #virtualCalls}. */
  private final Map<Part, Set<String>> receivers = new HashMap<>();

  private Exposure exposure = Exposure.NONE;
  private String exposedBy = "";

  Reach(Contents contents) {
    this.contents = contents;
  }

  /** The nearest come first. They are incomplete when the exposure is to anything. */
  Set<Part> parts() {
    return parts;
  }

  Exposure exposure() {
    return exposure;
  }

  String exposedBy() {
    return exposedBy;
  }

  /** Reads the methods that were reached, and those that they lead to. */
  void follow() {
    while (!pending.isEmpty() && exposure != Exposure.ANYTHING) {
      pending.remove().run();
    }
  }

  void expose(Exposure to, String by) {
    if (!exposure.includes(to)) {
      exposure = to;
      exposedBy = by;
    }
  }

  /**
   * A text that names a class may make the JDK load it, and one that names its file may read it.
   */
  void mention(String text, String by) {
    if (text.endsWith(Archive.CLASS) || contents.home(text.replace('.', '/')).isPresent()) {
      expose(Exposure.ANYTHING, by);
    }
  }

  void use(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (element.getSort() == Type.OBJECT) {
      lineageOf(element.getInternalName());
    }
  }

  void access(Part field) {
    lineageOf(field.type()).forEach(type -> parts.add(field.in(type)));
  }

  void instantiate(String type) {
    if (!instantiated.add(type)) {
      return;
    }
    boolean plain =
        lineageOf(type).stream()
            .allMatch(each -> code(each).isPresent() || PLAIN_TYPES.matcher(each).matches());
    for (ClassCode code : readableTypesOf(type)) {
      for (MethodNode method : code.node().methods) {
        Part call = new Part("", method.name, method.desc);
        receivers.computeIfAbsent(call, unseen -> new LinkedHashSet<>()).add(code.node().name);
        boolean overridable =
            (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
                && (method.access & Opcodes.ACC_STATIC) == 0;
        if (virtualCalls.contains(call)
            || (overridable && (!plain || CALLED_BY_THE_JDK.contains(method.name)))) {
          run(call.in(code.node().name));
        }
      }
    }
  }

  void call(Part method, boolean virtual) {
    Set<String> lineage = lineageOf(method.type());
    for (String type : method.name().equals("<init>") ? Set.of(method.type()) : lineage) {
      if (code(type).isPresent()) {
        run(method.in(type));
      } else {
        expose(Exposure.ofCall(method.in(type)), method.in(type).label());
      }
    }
    if (virtual && virtualCalls.add(method.in(""))) {
      receivers.getOrDefault(method.in(""), Set.of()).forEach(type -> run(method.in(type)));
    }
  }

  /** A type and its supertypes, as far as they are on the class path. */
  List<ClassCode> readableTypesOf(String type) {
    return lineageOf(type).stream().flatMap(each -> code(each).stream()).toList();
  }

  /** A type with all its supertypes. Asking is a use of each, which runs its initialiser. */
  private Set<String> lineageOf(String type) {
    Set<String> known = lineages.get(type);
    if (known != null) {
      return known;
    }
    Set<String> lineage = new LinkedHashSet<>(List.of(type));
    lineages.put(type, lineage);
    parts.add(Part.layoutOf(type));
    Optional<ClassCode> found = code(type);
    if (found.isPresent()) {
      ClassNode node = found.get().node();
      found.get().supertypes().forEach(parent -> lineage.addAll(lineageOf(parent)));
      run(new Part(type, "<clinit>", "()V"));
      node.methods.stream()
          .filter(method -> (node.access & Opcodes.ACC_ENUM) != 0)
          .filter(method -> IMPLICIT_IN_ENUMS.contains(method.name))
          .forEach(method -> run(new Part(type, method.name, method.desc)));
    } else if (!isJmhs(type) && contents.home(type).isPresent()) {
      expose(Exposure.ANYTHING, Part.layoutOf(type).label() + ", which cannot be read");
    }
    return lineage;
  }

  private void run(Part part) {
    if (parts.add(part)) {
      code(part.type())
          .flatMap(code -> code.method(part.name(), part.descriptor()))
          .ifPresent(method -> pending.add(() -> new Instructions(this).follow(part, method)));
    }
  }

  private Optional<ClassCode> code(String type) {
    return isJmhs(type) ? Optional.empty() : contents.code(type);
  }

  /** Both sides run the same blackholes, which call no code of the user's. */
  private static boolean isJmhs(String type) {
    return type.startsWith(Roots.JMH + "infra/");
  }
}
