package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.spi.LIRKindTool;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.riscv64.RISCV64Kind;

/** How Graal's types are held in registers and memory. */
final class Kinds implements LIRKindTool {
    static final LIRKind INT = LIRKind.value(RISCV64Kind.DWORD);
    static final LIRKind WORD = LIRKind.value(RISCV64Kind.QWORD);

    static boolean isWide(Value value) {
        return value.getPlatformKind() == RISCV64Kind.QWORD;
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
        throw new Unsupported("floating point");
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
