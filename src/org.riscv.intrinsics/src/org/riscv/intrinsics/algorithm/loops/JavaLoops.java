package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.kernel.Contract;

import java.util.List;

/**
 * The loops over strings and arrays that ordinary programs lean on. C2 has code of its own for them
 * and no stubs, so only mode graal uses these kernels, through snippets.
 */
public final class JavaLoops extends Algorithm {
    @Override
    public List<Contract> contracts() {
        return Loop.ALL;
    }
}
