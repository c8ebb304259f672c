package org.riscv.intrinsics.algorithm.sha3;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * Keccak-f[1600] of each argument in turn. Two lanes of a vector would be no faster, even with
 * Zvbb.
 */
final class Permutations extends ConstantTimeKernel {
    Permutations(String name, Contract contract) {
        super(name, contract);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        boolean isDouble = contract().arguments().size() > 1;
        int current = asm.scratch(2 * Long.BYTES);
        int following = current + Long.BYTES;
        for (Argument argument : contract().arguments()) {
            XReg address = asm.argument(argument.name());
            asm.sd(address, XReg.SP, argument == Sha3.STATE ? current : following);
            asm.pool().free(address);
        }
        KeccakState state = new KeccakState(asm);
        Label next = asm.here("next_state");
        state.load(current);
        state.permute();
        state.store(current);
        if (isDouble) {
            XReg other = asm.pool().x("other");
            asm.ld(other, XReg.SP, following);
            asm.sd(XReg.ZERO, XReg.SP, following);
            asm.sd(other, XReg.SP, current);
            asm.bnez(other, next);
        }
    }
}
