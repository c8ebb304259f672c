package org.riscv.intrinsics.algorithm.sha3.c2;

import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.T_BYTE;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.algorithm.digest.c2.DigestExtras;
import org.riscv.intrinsics.algorithm.sha3.Sha3;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.hotspot.Log;

import java.util.function.Consumer;

/** Has a digest that is squeezed reach the stub too: to absorb zeros is to permute. */
public final class Sha3Extras extends DigestExtras implements Consumer<Bytecode> {
    private static final int MOST_RATE = 168;

    private final JdkMethod absorb = new JdkMethod(Sha3.CLASS, Digest.COMPRESS_ONE);

    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes) {
        try {
            if (intrinsic.hooks().contains(Sha3.SQUEEZE)) {
                routes.rewriterOf(Sha3.CLASS).prepend(Sha3.SQUEEZE, this);
            }
        } catch (Declined e) {
            // Early updates of the oldest JDK have no such method.
            if (Jdk.RUNNING != Jdk.OLDEST) {
                Log.warn("SHAKE's output is left to the JDK: " + e.getMessage());
            }
        }
        return super.prepare(intrinsic, routes);
    }

    @Override
    public void accept(Bytecode code) {
        code.aload(0).constant(MOST_RATE).newArray(T_BYTE).op(ICONST_0);
        code.invoke(INVOKEVIRTUAL, absorb);
        code.op(RETURN);
    }
}
