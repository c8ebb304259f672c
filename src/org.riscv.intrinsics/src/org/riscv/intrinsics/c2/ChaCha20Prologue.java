package org.riscv.intrinsics.c2;

import static java.lang.constant.ConstantDescs.CD_int;

import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;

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
final class ChaCha20Prologue implements Consumer<CodeBuilder> {
    static final Hook HOOK = Hook.CHACHA20_TRANSFORM;

    /** The class that it calls, and the type and sources of that class's native method. */
    static final String CALLEE = "org.riscv.intrinsics.c2.boot.FusedChaCha20";

    static final String STUB_TYPE = "([I[BI[BII)V";
    static final List<Source> STUB_SOURCES =
            List.of(Source.state(0), Source.range(1, 2), Source.range(3, 4), Source.bytes(5));

    /** The callee's first parameters. The method's own follow. */
    private static final List<JdkField> FIELDS =
            List.of(
                    JdkField.CHACHA20_STATE,
                    JdkField.CHACHA20_KEY_STREAM,
                    JdkField.CHACHA20_SPENT,
                    JdkField.CHACHA20_MADE,
                    JdkField.CHACHA20_COUNTER,
                    JdkField.CHACHA20_LAST_COUNTER);

    /** Below this, the way through JNI costs more than the second pass over the data. */
    private static final int MIN_BYTES = 4096;

    private static final int BLOCK_BITS = 6;
    private static final int IN = 1;
    private static final int IN_OFFSET = 2;
    private static final int LENGTH = 3;
    private static final int OUT = 4;
    private static final int OUT_OFFSET = 5;

    private final ClassDesc cipher = ClassDesc.of(HOOK.className());

    ChaCha20Prologue() throws Declined {
        for (JdkField field : FIELDS) {
            var _ = field.find();
        }
    }

    @Override
    public void accept(CodeBuilder code) {
        int done = code.allocateLocal(TypeKind.INT);
        Label own = code.newLabel();
        code.iload(LENGTH).loadConstant(MIN_BYTES).if_icmplt(own);
        MethodTypeDesc type =
                MethodTypeDesc.ofDescriptor(HOOK.descriptor()).changeReturnType(CD_int);
        for (int i = 0; i < FIELDS.size(); i++) {
            load(code, FIELDS.get(i));
            type = type.insertParameterTypes(i, typeOf(FIELDS.get(i)));
        }
        code.aload(IN).iload(IN_OFFSET).iload(LENGTH).aload(OUT).iload(OUT_OFFSET);
        code.invokestatic(ClassDesc.of(CALLEE), "transform", type);
        code.dup().istore(done).ifeq(own).aload(0);
        load(code, JdkField.CHACHA20_COUNTER);
        code.iload(done).loadConstant(BLOCK_BITS).ishr();
        load(code, JdkField.CHACHA20_MADE);
        load(code, JdkField.CHACHA20_SPENT);
        code.isub().loadConstant(BLOCK_BITS).ishr().isub().i2l().ladd();
        store(code, JdkField.CHACHA20_COUNTER);
        code.aload(0);
        load(code, JdkField.CHACHA20_MADE);
        store(code, JdkField.CHACHA20_SPENT);
        code.iload(IN_OFFSET).iload(done).iadd().istore(IN_OFFSET);
        code.iload(OUT_OFFSET).iload(done).iadd().istore(OUT_OFFSET);
        code.iload(LENGTH).iload(done).isub().istore(LENGTH);
        code.labelBinding(own);
    }

    private void load(CodeBuilder code, JdkField field) {
        code.aload(0).getfield(cipher, field.fieldName(), typeOf(field));
    }

    private void store(CodeBuilder code, JdkField field) {
        code.putfield(cipher, field.fieldName(), typeOf(field));
    }

    private static ClassDesc typeOf(JdkField field) {
        return ClassDesc.ofDescriptor(field.descriptor());
    }
}
