package org.riscv.intrinsics.algorithm.chacha20.c2;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import jdk.internal.misc.Unsafe;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;

/**
 * What goes in front of the JDK's {@code xor} on a CPU without fast misaligned access. Its words go
 * through {@code Unsafe.getLongUnaligned}, which C2 compiles for every alignment that any part of
 * the program has used.
 *
 * <pre>
 * if (length &gt;= 8 &amp;&amp; all three ranges are inside their arrays) {
 *     if (they are aligned) XOR whole words, and leave the rest to the JDK
 *     else if (the output is not ahead of its own input) XOR it all by bytes
 * }
 * </pre>
 */
final class XorLoops implements Consumer<CodeBuilder> {
    private static final ClassDesc UNSAFE = ClassDesc.of(Unsafe.class.getName());

    /** The parameters that are arrays. Each is followed by its offset. */
    private static final int STREAM = 0;

    private static final int IN = 2;
    private static final int OUT = 4;
    private static final int[] ARRAYS = {STREAM, IN, OUT};
    private static final int LENGTH = 6;

    @Override
    public void accept(CodeBuilder code) {
        Label own = code.newLabel();
        Label misaligned = code.newLabel();
        int aligned = (int) -Unsafe.ARRAY_BYTE_BASE_OFFSET & (Long.BYTES - 1);
        code.iload(LENGTH).loadConstant(Long.BYTES).if_icmplt(own);
        for (int array : ARRAYS) {
            code.iload(array + 1).iflt(own);
            code.aload(array).arraylength().iload(array + 1).isub().iload(LENGTH).if_icmplt(own);
        }
        for (int array : ARRAYS) {
            code.iload(array + 1).loadConstant(Long.BYTES - 1).iand();
            code.loadConstant(aligned).if_icmpne(misaligned);
        }
        byWords(code);
        code.goto_(own).labelBinding(misaligned);
        Label apart = code.newLabel();
        code.aload(IN).aload(OUT).if_acmpne(apart);
        code.iload(OUT + 1).iload(IN + 1).if_icmpgt(own).labelBinding(apart);
        byBytes(code);
        code.labelBinding(own);
    }

    private static void byWords(CodeBuilder code) {
        Label next = code.newBoundLabel();
        pushPlace(code, OUT);
        for (int array : new int[] {STREAM, IN}) {
            pushPlace(code, array);
            code.invokevirtual(UNSAFE, "getLong", MethodTypeDesc.of(CD_long, CD_Object, CD_long));
        }
        code.lxor();
        code.invokevirtual(
                UNSAFE, "putLong", MethodTypeDesc.of(CD_void, CD_Object, CD_long, CD_long));
        for (int array : ARRAYS) {
            code.iinc(array + 1, Long.BYTES);
        }
        code.iinc(LENGTH, -Long.BYTES);
        code.iload(LENGTH).loadConstant(Long.BYTES).if_icmpge(next);
    }

    /** With one index, C2 unrolls the loop and drops its range checks. */
    private static void byBytes(CodeBuilder code) {
        int index = code.allocateLocal(TypeKind.INT);
        code.iconst_0().istore(index);
        Label next = code.newBoundLabel();
        code.aload(OUT).iload(OUT + 1).iload(index).iadd();
        for (int array : new int[] {STREAM, IN}) {
            code.aload(array).iload(array + 1).iload(index).iadd().baload();
        }
        code.ixor().bastore().iinc(index, 1);
        code.iload(index).iload(LENGTH).if_icmplt(next).return_();
    }

    private static void pushPlace(CodeBuilder code, int array) {
        code.invokestatic(UNSAFE, "getUnsafe", MethodTypeDesc.of(UNSAFE));
        code.aload(array).iload(array + 1).i2l().loadConstant(Unsafe.ARRAY_BYTE_BASE_OFFSET).ladd();
    }
}
