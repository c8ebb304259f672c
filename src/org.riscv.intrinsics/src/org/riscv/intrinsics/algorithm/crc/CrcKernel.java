package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/** Either CRC, by the {@link CrcGenerator} for the extensions that the kernel needs. */
final class CrcKernel extends Kernel {
    private final Crc kind;
    private final int maxVlen;

    CrcKernel(Crc kind, String method, int maxVlen, Extension... needs) {
        super(kind.prefix + "-" + method, kind.contract, needs);
        this.kind = kind;
        this.maxVlen = maxVlen;
    }

    @Override
    public Set<Extension> mayUse() {
        boolean stepsWithZbc = needs().contains(Extension.ZVBC);
        return stepsWithZbc ? Set.of(Extension.ZBA, Extension.ZBC) : Set.of(Extension.ZBA);
    }

    @Override
    public boolean runsOn(Cpu cpu) {
        return super.runsOn(cpu) && cpu.vlen() <= maxVlen;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        if (asm.has(Extension.ZVBC)) {
            new CrcZvbc(asm, kind).emit();
        } else if (asm.has(Extension.ZBC)) {
            new CrcZbc(asm, kind).emit();
        } else if (asm.has(Extension.V)) {
            new CrcVector(asm, kind).emit();
        } else {
            new CrcScalar(asm, kind).emit();
        }
    }
}
