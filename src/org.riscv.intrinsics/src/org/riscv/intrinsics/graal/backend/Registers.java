package org.riscv.intrinsics.graal.backend;

import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.riscv64.RISCV64;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.hotspot.FaultGuard;

/** Which registers HotSpot's compiled code uses for what on riscv64. */
final class Registers {
    static final XReg THREAD = FaultGuard.THREAD;
    static final XReg HEAP_BASE = XReg.of(27);

    /** Holds the callee's {@code Method*} at a call, for the adapter to the interpreter. */
    static final XReg METHOD = XReg.of(31);

    /** Holds the call site's {@code CompiledICData*} at the unverified entry. */
    static final XReg INLINE_CACHE = XReg.T0;

    static final XReg RECEIVER = XReg.A1;
    static final XReg EXCEPTION = XReg.A0;
    static final XReg EXCEPTION_PC = XReg.A3;

    /** Holds the {@code nmethod*} when the interpreter enters it in the middle of a loop. */
    static final XReg REPLACING_CODE = XReg.of(9);

    private static final int FIRST_ALLOCATABLE = 9;

    private Registers() {}

    static boolean isFloat(Register register) {
        return register.getRegisterCategory().equals(RISCV64.FP);
    }

    static boolean same(Value one, Value other) {
        return ValueUtil.isRegister(one)
                && ValueUtil.isRegister(other)
                && ValueUtil.asRegister(one).equals(ValueUtil.asRegister(other));
    }

    /** The number, within its file, of the register that the allocator gave to a value. */
    static int number(Value value) {
        return ValueUtil.asRegister(value).encoding;
    }

    static boolean isAllocatable(Register register) {
        return isFloat(register) || isAllocatable(XReg.of(register.encoding));
    }

    static boolean isAllocatable(XReg register) {
        int number = register.number();
        return number >= FIRST_ALLOCATABLE
                && number != THREAD.number()
                && number != HEAP_BASE.number();
    }

    static Register jvmci(XReg register) {
        return RISCV64.allRegisters.get(register.number());
    }

    /** The register that the allocator gave to a value. */
    static XReg of(Value value) {
        return XReg.of(number(value));
    }
}
