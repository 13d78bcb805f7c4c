package dev.benchgate.impact;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Tells a {@link Reach} what the instructions of a method use. */
record Instructions(Reach reach) {
  /** Lambdas, string concatenation, records and switches use only what their arguments name. */
  private static final Pattern PLAIN_BOOTSTRAPS =
      Pattern.compile(
          "java/lang/invoke/(LambdaMetafactory|StringConcatFactory)|java/lang/runtime/.*");

  void follow(Part part, MethodNode method) {
    if ((method.access & Opcodes.ACC_NATIVE) != 0) {
      reach.expose(Exposure.ANYTHING, "the native " + part.label());
    }
    method.tryCatchBlocks.stream()
        .filter(block -> block.type != null)
        .forEach(block -> reach.use(Type.getObjectType(block.type)));
    method.instructions.forEach(this::follow);
  }

  private void follow(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    switch (instruction) {
      case MethodInsnNode call ->
          call(
              new Part(call.owner, call.name, call.desc),
              opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE);
      case FieldInsnNode field -> reach.access(new Part(field.owner, field.name, field.desc));
      case TypeInsnNode named when opcode == Opcodes.NEW -> reach.instantiate(named.desc);
      case TypeInsnNode named -> reach.use(Type.getObjectType(named.desc));
      case MultiANewArrayInsnNode array -> reach.use(Type.getType(array.desc));
      case LdcInsnNode load -> constant(load.cst);
      case InvokeDynamicInsnNode dynamic -> link(dynamic);
      default -> {}
    }
  }

  private void call(Part method, boolean virtual) {
    // An array has only the methods of Object.
    if (!method.type().startsWith("[")) {
      reach.call(method, virtual);
    }
  }

  private void link(InvokeDynamicInsnNode dynamic) {
    if (!PLAIN_BOOTSTRAPS.matcher(dynamic.bsm.getOwner()).matches()) {
      reach.expose(Exposure.ANYTHING, partOf(dynamic.bsm).label());
    }
    Arrays.stream(dynamic.bsmArgs).forEach(this::constant);
    // A lambda is an object of its interfaces, whose default methods can then be called.
    Stream.concat(Stream.of(Type.getReturnType(dynamic.desc)), Arrays.stream(dynamic.bsmArgs))
        .forEach(each -> {
          if (each instanceof Type type && type.getSort() == Type.OBJECT) {
            reach.instantiate(type.getInternalName());
          }
        });
  }

  private void constant(Object value) {
    switch (value) {
      case Type type -> reach.use(type);
      case Handle handle when handle.getTag() <= Opcodes.H_PUTSTATIC ->
          reach.access(partOf(handle));
      case Handle handle -> {
        int tag = handle.getTag();
        if (tag == Opcodes.H_NEWINVOKESPECIAL) {
          reach.instantiate(handle.getOwner());
        }
        call(partOf(handle), tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE);
      }
      case ConstantDynamic dynamic ->
          reach.expose(Exposure.ANYTHING, partOf(dynamic.getBootstrapMethod()).label());
      case String text -> reach.mention(text, "the name of a class");
      default -> {}
    }
  }

  private static Part partOf(Handle handle) {
    return new Part(handle.getOwner(), handle.getName(), handle.getDesc());
  }
}
