package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.spi.LIRKindTool;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.PrimitiveConstant;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.riscv.intrinsics.asm.Op;

import java.util.List;
import java.util.OptionalLong;

/** How Graal's types are held in registers and memory. */
final class Kinds implements LIRKindTool {
    static final LIRKind INT = LIRKind.value(RISCV64Kind.DWORD);
    static final LIRKind WORD = LIRKind.value(RISCV64Kind.QWORD);
    static final LIRKind DOUBLE = LIRKind.value(RISCV64Kind.DOUBLE);
    static final LIRKind SINGLE = LIRKind.value(RISCV64Kind.SINGLE);

    private static final List<Op> LOADS = List.of(Op.LB, Op.LH, Op.LW, Op.LD);
    private static final List<Op> UNSIGNED_LOADS = List.of(Op.LBU, Op.LHU, Op.LWU, Op.LD);
    private static final List<Op> STORES = List.of(Op.SB, Op.SH, Op.SW, Op.SD);

    static boolean isWide(Value value) {
        return value.getPlatformKind().getSizeInBytes() == Long.BYTES;
    }

    static boolean isFloat(Value value) {
        return isFloat(value.getPlatformKind());
    }

    static boolean isFloat(PlatformKind kind) {
        return kind == RISCV64Kind.SINGLE || kind == RISCV64Kind.DOUBLE;
    }

    static boolean isNarrowOop(ValueKind<?> kind) {
        return kind.getPlatformKind() == RISCV64Kind.DWORD && !LIRKind.isValue(kind);
    }

    static Op load(ValueKind<?> kind, boolean unsigned) {
        return (unsigned || isNarrowOop(kind) ? UNSIGNED_LOADS : LOADS).get(sizeLog(kind));
    }

    static Op store(ValueKind<?> kind) {
        return STORES.get(sizeLog(kind));
    }

    private static int sizeLog(ValueKind<?> kind) {
        return Integer.numberOfTrailingZeros(kind.getPlatformKind().getSizeInBytes());
    }

    static Value constant(int value) {
        return new ConstantValue(INT, JavaConstant.forInt(value));
    }

    /** The number that a value is known to be. */
    static OptionalLong known(Value value) {
        if (LIRValueUtil.isConstantValue(value)) {
            Constant constant = LIRValueUtil.asConstant(value);
            if (constant instanceof PrimitiveConstant primitive) {
                return OptionalLong.of(Emitter.bitsOf(primitive));
            }
        }
        return OptionalLong.empty();
    }

    @Override
    public LIRKind getIntegerKind(int bits) {
        if (bits <= Short.SIZE) {
            return LIRKind.value(bits <= Byte.SIZE ? RISCV64Kind.BYTE : RISCV64Kind.WORD);
        }
        return bits <= Integer.SIZE ? INT : WORD;
    }

    @Override
    public LIRKind getFloatingKind(int bits) {
        return bits == Double.SIZE ? DOUBLE : SINGLE;
    }

    @Override
    public LIRKind getObjectKind() {
        return LIRKind.reference(RISCV64Kind.QWORD);
    }

    @Override
    public LIRKind getWordKind() {
        return WORD;
    }

    @Override
    public LIRKind getNarrowOopKind() {
        return LIRKind.compressedReference(RISCV64Kind.DWORD);
    }

    @Override
    public LIRKind getNarrowPointerKind() {
        return INT;
    }
}
