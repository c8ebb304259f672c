package org.riscv.intrinsics.graal.backend;

import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.RegisterConfig;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.hotspot.riscv64.RISCV64HotSpotRegisterConfig;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.riscv64.RISCV64;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.hotspot.FaultGuard;

import java.util.ArrayList;
import java.util.List;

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

    private static final int FIRST_ALLOCATABLE = 9;

    private Registers() {}

    /** JVMCI's own configuration would let the allocator use the thread register. */
    static RegisterConfig config(TargetDescription target) {
        List<Register> allocatable = new ArrayList<>();
        for (int number = 0; number < 32; number++) {
            if (isAllocatable(XReg.of(number))) {
                allocatable.add(jvmci(XReg.of(number)));
            }
        }
        return new RISCV64HotSpotRegisterConfig(target, allocatable);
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
        return XReg.of(ValueUtil.asRegister(value).encoding);
    }
}
