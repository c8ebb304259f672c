package org.riscv.intrinsics.algorithm.chacha20.c2;

import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.RETURN;

import org.objectweb.asm.Label;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.hotspot.Native;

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
final class XorLoops implements Consumer<Bytecode> {

    /** The parameters that are arrays. Each is followed by its offset. */
    private static final int STREAM = 0;

    private static final int IN = 2;
    private static final int OUT = 4;
    private static final int[] ARRAYS = {STREAM, IN, OUT};
    private static final int LENGTH = 6;

    @Override
    public void accept(Bytecode code) {
        Label own = new Label();
        Label misaligned = new Label();
        int aligned = (int) -Native.BYTES_OFFSET & (Long.BYTES - 1);
        code.iload(LENGTH).constant(Long.BYTES).jump(IF_ICMPLT, own);
        for (int array : ARRAYS) {
            code.iload(array + 1).jump(IFLT, own);
            code.aload(array)
                    .op(ARRAYLENGTH)
                    .iload(array + 1)
                    .op(ISUB)
                    .iload(LENGTH)
                    .jump(IF_ICMPLT, own);
        }
        for (int array : ARRAYS) {
            code.iload(array + 1).constant(Long.BYTES - 1).op(IAND);
            code.constant(aligned).jump(IF_ICMPNE, misaligned);
        }
        byWords(code);
        code.jump(GOTO, own).bind(misaligned);
        Label apart = new Label();
        code.aload(IN).aload(OUT).jump(IF_ACMPNE, apart);
        code.iload(OUT + 1).iload(IN + 1).jump(IF_ICMPGT, own).bind(apart);
        byBytes(code);
        code.bind(own);
    }

    private static void byWords(Bytecode code) {
        Label next = code.here();
        pushPlace(code, OUT);
        for (int array : new int[] {STREAM, IN}) {
            pushPlace(code, array);
            code.invokeUnsafe("getLong", "(Ljava/lang/Object;J)J");
        }
        code.op(LXOR);
        code.invokeUnsafe("putLong", "(Ljava/lang/Object;JJ)V");
        for (int array : ARRAYS) {
            code.iinc(array + 1, Long.BYTES);
        }
        code.iinc(LENGTH, -Long.BYTES);
        code.iload(LENGTH).constant(Long.BYTES).jump(IF_ICMPGE, next);
    }

    /** With one index, C2 unrolls the loop and drops its range checks. */
    private static void byBytes(Bytecode code) {
        int index = code.newLocal();
        code.op(ICONST_0).istore(index);
        Label next = code.here();
        code.aload(OUT).iload(OUT + 1).iload(index).op(IADD);
        for (int array : new int[] {STREAM, IN}) {
            code.aload(array).iload(array + 1).iload(index).op(IADD, BALOAD);
        }
        code.op(IXOR, BASTORE).iinc(index, 1);
        code.iload(index).iload(LENGTH).jump(IF_ICMPLT, next).op(RETURN);
    }

    private static void pushPlace(Bytecode code, int array) {
        code.unsafe();
        code.aload(array).iload(array + 1).op(I2L).constant(Native.BYTES_OFFSET).op(LADD);
    }
}
