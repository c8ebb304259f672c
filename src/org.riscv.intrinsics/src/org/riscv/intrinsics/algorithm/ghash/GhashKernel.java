package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;
import java.util.Set;

/**
 * A kernel for GHASH. None keeps anything in the spare subkeys: TLS makes a new GHASH for each
 * record, so each algorithm was chosen to need little set-up.
 */
final class GhashKernel extends ConstantTimeKernel {
    private GhashKernel(String name, Extension... needs) {
        super(name, Ghash.ABSORB, needs);
    }

    /** The fastest is first. */
    static List<Kernel> all() {
        return List.of(
                new GhashKernel("ghash-zvkg", Extension.V, Extension.ZVKG),
                new GhashKernel("ghash-zbc", Extension.ZBC),
                new GhashKernel("ghash-zvbc", Extension.V, Extension.ZVBC),
                new GhashKernel("ghash-scalar"));
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(needs().contains(Extension.V) ? Extension.ZVBB : Extension.ZBB);
    }

    /** With Zvkg it is the same code, a block at a time. */
    @Override
    protected Kernel fallback(Cpu cpu) {
        return needs().contains(Extension.ZVKG) ? this : super.fallback(cpu);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Label done = asm.label("done");
        asm.beqz(asm.argument("length"), done);
        if (needs().contains(Extension.ZVKG)) {
            new ZvkgGhash(asm).emit();
        } else if (needs().contains(Extension.ZVBC)) {
            new ZvbcGhash(asm).emit();
        } else if (needs().contains(Extension.ZBC)) {
            new ZbcGhash(asm).emit();
        } else {
            new ScalarGhash(asm).emit();
        }
        asm.bind(done);
    }
}
