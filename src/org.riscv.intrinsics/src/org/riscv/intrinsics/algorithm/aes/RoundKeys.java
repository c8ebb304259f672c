package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** The addresses of the first and the last 16 bytes of the JDK's array of round keys. */
public record RoundKeys(XReg first, XReg last) {
    /** Finds them from the arguments. The last takes the register of {@code keyWords}. */
    public static RoundKeys of(KernelAssembler asm) {
        XReg first = asm.argument("key");
        XReg last = asm.argument("keyWords").as("lastKey");
        asm.slli(last, last, 2);
        asm.add(last, last, first);
        asm.addi(last, last, -Rijndael.BLOCK);
        return new RoundKeys(first, last);
    }

    /** Takes their registers from the pool again, where they are known to be unchanged. */
    public void retake(KernelAssembler asm) {
        asm.pool().take(first, first.name());
        asm.pool().take(last, last.name());
    }
}
