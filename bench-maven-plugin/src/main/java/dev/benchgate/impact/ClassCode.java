package dev.benchgate.impact;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A class without its line numbers and local names, in parts that can be compared one by one. */
record ClassCode(ClassNode node) {
  private static final Pattern LAMBDA = Pattern.compile("(lambda\\$.*\\$)\\d+");

  /** It is empty for a damaged class, or one from a release of Java that is newer than ASM. */
  static Optional<ClassCode> parse(byte[] bytes) {
    try {
      ClassCode code = new ClassCode(normalised(bytes));
      code.bytes();
      return Optional.of(code);
    } catch (RuntimeException unreadable) {
      // ASM throws all kinds, also for odd signatures and frames that a JVM would ignore.
      return Optional.empty();
    }
  }

  private static ClassNode normalised(byte[] bytes) {
    ClassNode read = new ClassNode();
    new ClassReader(bytes).accept(read, 0);
    read.sourceFile = null;
    read.sourceDebug = null;
    for (MethodNode method : read.methods) {
      method.localVariables = null;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof LineNumberNode) {
          method.instructions.remove(instruction);
        }
      }
    }
    ClassNode renamed = new ClassNode();
    read.accept(new ClassRemapper(renamed, new SimpleRemapper(Opcodes.ASM9, lambdaNames(read))));
    return renamed;
  }

  /** A compiler numbers lambdas through the class, so a new one would rename all later ones. */
  private static Map<String, String> lambdaNames(ClassNode type) {
    Map<String, Integer> counts = new HashMap<>();
    Map<String, String> names = new HashMap<>();
    for (MethodNode method : type.methods) {
      Matcher lambda = LAMBDA.matcher(method.name);
      if ((method.access & Opcodes.ACC_PRIVATE) != 0 && lambda.matches()) {
        names.put(
            type.name + '.' + method.name + method.desc,
            lambda.group(1) + counts.merge(lambda.group(1), 1, Integer::sum));
      }
    }
    return names;
  }

  Stream<String> supertypes() {
    return Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream());
  }

  Optional<MethodNode> method(String name, String descriptor) {
    return node.methods.stream()
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .findFirst();
  }

  byte[] bytes() {
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  /** A class that holds only this part. Its constants are numbered afresh, as if it stood alone. */
  byte[] bytes(Part part) {
    ClassNode alone = new ClassNode();
    alone.visit(
        node.version,
        node.access,
        node.name,
        node.signature,
        node.superName,
        node.interfaces.toArray(String[]::new));
    alone.visibleAnnotations = node.visibleAnnotations;
    for (FieldNode field : node.fields) {
      boolean isStatic = (field.access & Opcodes.ACC_STATIC) != 0;
      if (isStatic ? part.is(field.name, field.desc) : part.isLayout()) {
        alone.fields.add(field);
      }
    }
    for (MethodNode method : node.methods) {
      // A hint to the compiler goes by name, so it also holds for overloads.
      boolean mayHint = method.name.equals(part.name()) && method.visibleAnnotations != null;
      if (mayHint || part.is(method.name, method.desc)) {
        alone.methods.add(method);
      }
    }
    return new ClassCode(alone).bytes();
  }
}
