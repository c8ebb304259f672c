package org.riscv.intrinsics.algorithm.chacha20.c2;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.BUFFER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.COUNTER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.LAST_COUNTER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.LOOP;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.MADE;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.SPENT;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.WORDS;

import org.objectweb.asm.Label;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;
import java.util.function.Consumer;

/**
 * What goes in front of the JDK's {@code chaCha20Transform}, whose loop would call a stub for every
 * kibibyte and do the XOR in Java:
 *
 * <pre>
 * if (length &gt;= MIN_BYTES) {
 *     int done = FusedChaCha20.transform(startState, keyStream, keyStrOffset, ...);
 *     if (done != 0) {
 *         counter += done / 64 - (keyStrLimit - keyStrOffset) / 64;
 *         keyStrOffset = keyStrLimit;
 *         inOffset += done; outOffset += done; length -= done;
 *     }
 * }
 * </pre>
 */
public final class ChaCha20Extras extends Extras implements Consumer<Bytecode> {
    private static final String CALLEE =
            "org.riscv.intrinsics.algorithm.chacha20.c2.boot.FusedChaCha20";
    private static final String STUB =
            "static void stub(int[] state, byte[] in, int inOff, byte[] out, int outOff, int len)";

    /** The callee's first parameters. The method's own follow. */
    private static final List<JdkField> FIELDS =
            List.of(WORDS, BUFFER, SPENT, MADE, COUNTER, LAST_COUNTER);

    /** Below this, the way through JNI costs more than the second pass over the data. */
    private static final int MIN_BYTES = 4096;

    private static final int BLOCK_BITS = 6;
    private static final int IN = 1;
    private static final int IN_OFFSET = 2;
    private static final int LENGTH = 3;
    private static final int OUT = 4;
    private static final int OUT_OFFSET = 5;

    /** The stub does not depend on this. */
    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes) {
        try {
            for (JdkField field : FIELDS) {
                field.find();
            }
            Kernel kernel = ChaCha20.XOR.pick(routes.cpu(), true).orElseThrow();
            Binding binding =
                    new Binding(ChaCha20.XOR, new JdkMethod(CALLEE, STUB))
                            .pass(ChaCha20.STATE, Source.array("state"))
                            .pass(ChaCha20.IN, Source.range("in", "inOff"))
                            .pass(ChaCha20.OUT, Source.range("out", "outOff"))
                            .pass(Argument.LENGTH, Source.parameter("len"));
            ((Runnable) Native.UNSAFE.allocateInstance(routes.defineWith(binding, kernel))).run();
            routes.rewriterOf(LOOP.className()).prepend(LOOP, this);
            if (!routes.cpu().fastMisaligned()) {
                routes.rewriterOf(LOOP.className()).prepend(ChaCha20.XOR_METHOD, new XorLoops());
            }
            return "+" + kernel.name();
        } catch (Declined | InstantiationException | RuntimeException e) {
            Log.warn("ChaCha20 makes two passes over long input: " + e.getMessage());
            return "";
        }
    }

    @Override
    public void accept(Bytecode code) {
        int done = code.newLocal();
        Label own = new Label();
        code.iload(LENGTH).constant(MIN_BYTES).jump(IF_ICMPLT, own);
        StringBuilder type = new StringBuilder("(");
        for (JdkField field : FIELDS) {
            load(code, field);
            type.append(field.descriptor());
        }
        code.aload(IN).iload(IN_OFFSET).iload(LENGTH).aload(OUT).iload(OUT_OFFSET);
        code.invoke(INVOKESTATIC, CALLEE, "transform", type + "[BII[BI)I");
        code.op(DUP).istore(done).jump(IFEQ, own).aload(0);
        load(code, COUNTER);
        code.iload(done).constant(BLOCK_BITS).op(ISHR);
        load(code, MADE);
        load(code, SPENT);
        code.op(ISUB).constant(BLOCK_BITS).op(ISHR, ISUB, I2L, LADD);
        code.field(PUTFIELD, COUNTER);
        code.aload(0);
        load(code, MADE);
        code.field(PUTFIELD, SPENT);
        code.iload(IN_OFFSET).iload(done).op(IADD).istore(IN_OFFSET);
        code.iload(OUT_OFFSET).iload(done).op(IADD).istore(OUT_OFFSET);
        code.iload(LENGTH).iload(done).op(ISUB).istore(LENGTH);
        code.bind(own);
    }

    private static void load(Bytecode code, JdkField field) {
        code.aload(0).field(GETFIELD, field);
    }
}
