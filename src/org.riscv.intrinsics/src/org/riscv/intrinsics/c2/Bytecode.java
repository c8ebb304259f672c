package org.riscv.intrinsics.c2;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;

/** Emits one method's instructions, and hands out its further locals. Class names have dots. */
public final class Bytecode {
    private static final String UNSAFE = "jdk/internal/misc/Unsafe";

    private final MethodVisitor out;
    private int nextLocal;

    Bytecode(MethodVisitor out, int firstFreeLocal) {
        this.out = out;
        nextLocal = firstFreeLocal;
    }

    static String internal(String className) {
        return className.replace('.', '/');
    }

    /** A local with room for any type. */
    public int newLocal() {
        nextLocal += 2;
        return nextLocal - 2;
    }

    /** Instructions that have no operand. */
    public Bytecode op(int... opcodes) {
        for (int opcode : opcodes) {
            out.visitInsn(opcode);
        }
        return this;
    }

    public Bytecode constant(int value) {
        out.visitLdcInsn(value);
        return this;
    }

    public Bytecode constant(long value) {
        out.visitLdcInsn(value);
        return this;
    }

    Bytecode classConstant(String className) {
        out.visitLdcInsn(Type.getObjectType(internal(className)));
        return this;
    }

    public Bytecode load(String descriptor, int local) {
        out.visitVarInsn(Type.getType(descriptor).getOpcode(Opcodes.ILOAD), local);
        return this;
    }

    Bytecode store(String descriptor, int local) {
        out.visitVarInsn(Type.getType(descriptor).getOpcode(Opcodes.ISTORE), local);
        return this;
    }

    public Bytecode iload(int local) {
        return load("I", local);
    }

    public Bytecode istore(int local) {
        return store("I", local);
    }

    public Bytecode aload(int local) {
        out.visitVarInsn(Opcodes.ALOAD, local);
        return this;
    }

    public Bytecode astore(int local) {
        out.visitVarInsn(Opcodes.ASTORE, local);
        return this;
    }

    public Bytecode iinc(int local, int step) {
        out.visitIincInsn(local, step);
        return this;
    }

    public Bytecode jump(int opcode, Label target) {
        out.visitJumpInsn(opcode, target);
        return this;
    }

    public Bytecode bind(Label label) {
        out.visitLabel(label);
        return this;
    }

    public Label here() {
        Label label = new Label();
        bind(label);
        return label;
    }

    public Bytecode newArray(int elementType) {
        out.visitIntInsn(Opcodes.NEWARRAY, elementType);
        return this;
    }

    /** A cast or a test of class. */
    public Bytecode type(int opcode, String className) {
        out.visitTypeInsn(opcode, internal(className));
        return this;
    }

    public Bytecode field(int opcode, JdkField field) {
        out.visitFieldInsn(opcode, internal(field.className()), field.name(), field.descriptor());
        return this;
    }

    public Bytecode invoke(int opcode, JdkMethod method) {
        return invoke(opcode, method.className(), method.name(), method.descriptor());
    }

    public Bytecode invoke(int opcode, String className, String name, String descriptor) {
        out.visitMethodInsn(opcode, internal(className), name, descriptor, false);
        return this;
    }

    /** Pushes the JDK's {@code Unsafe}. */
    public Bytecode unsafe() {
        return invoke(Opcodes.INVOKESTATIC, UNSAFE, "getUnsafe", "()L" + UNSAFE + ";");
    }

    public Bytecode invokeUnsafe(String name, String descriptor) {
        return invoke(Opcodes.INVOKEVIRTUAL, UNSAFE, name, descriptor);
    }

    /** Returns what the method does. */
    Bytecode returnFrom(JdkMethod method) {
        return op(Type.getReturnType(method.descriptor()).getOpcode(Opcodes.IRETURN));
    }
}
