package org.riscv.intrinsics.algorithm.chacha20.c2;

import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.BUFFER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.COUNTER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.LAST_COUNTER;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.LOOP;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.MADE;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.SPENT;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.WORDS;

import static java.lang.constant.ConstantDescs.CD_int;

import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.c2.StubTable;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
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
public final class ChaCha20Extras extends Extras implements Consumer<CodeBuilder> {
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

    private final ClassDesc cipher = ClassDesc.of(LOOP.className());

    /** The stub does not depend on this. */
    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes, StubTable table) {
        try {
            for (JdkField field : FIELDS) {
                var _ = field.find();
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
    public void accept(CodeBuilder code) {
        int done = code.allocateLocal(TypeKind.INT);
        Label own = code.newLabel();
        code.iload(LENGTH).loadConstant(MIN_BYTES).if_icmplt(own);
        MethodTypeDesc type =
                MethodTypeDesc.ofDescriptor(LOOP.descriptor()).changeReturnType(CD_int);
        for (int i = 0; i < FIELDS.size(); i++) {
            load(code, FIELDS.get(i));
            type = type.insertParameterTypes(i, typeOf(FIELDS.get(i)));
        }
        code.aload(IN).iload(IN_OFFSET).iload(LENGTH).aload(OUT).iload(OUT_OFFSET);
        code.invokestatic(ClassDesc.of(CALLEE), "transform", type);
        code.dup().istore(done).ifeq(own).aload(0);
        load(code, COUNTER);
        code.iload(done).loadConstant(BLOCK_BITS).ishr();
        load(code, MADE);
        load(code, SPENT);
        code.isub().loadConstant(BLOCK_BITS).ishr().isub().i2l().ladd();
        store(code, COUNTER);
        code.aload(0);
        load(code, MADE);
        store(code, SPENT);
        code.iload(IN_OFFSET).iload(done).iadd().istore(IN_OFFSET);
        code.iload(OUT_OFFSET).iload(done).iadd().istore(OUT_OFFSET);
        code.iload(LENGTH).iload(done).isub().istore(LENGTH);
        code.labelBinding(own);
    }

    private void load(CodeBuilder code, JdkField field) {
        code.aload(0).getfield(cipher, field.name(), typeOf(field));
    }

    private void store(CodeBuilder code, JdkField field) {
        code.putfield(cipher, field.name(), typeOf(field));
    }

    private static ClassDesc typeOf(JdkField field) {
        return ClassDesc.ofDescriptor(field.descriptor());
    }
}
