package org.riscv.intrinsics.algorithm.sha3.c2;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.algorithm.sha3.Sha3;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.c2.StubTable;
import org.riscv.intrinsics.hotspot.Log;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;

/** Has a digest that is squeezed reach the stub too: to absorb zeros is to permute. */
public final class Sha3Extras extends Extras implements Consumer<CodeBuilder> {
    private static final int MOST_RATE = 168;

    private final JdkMethod absorb = new JdkMethod(Sha3.CLASS, Digest.COMPRESS_ONE);

    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes, StubTable table) {
        try {
            if (intrinsic.hooks().contains(Sha3.SQUEEZE)) {
                routes.rewriterOf(Sha3.CLASS).prepend(Sha3.SQUEEZE, this);
            }
        } catch (Declined e) {
            Log.warn("SHAKE's output is left to the JDK: " + e.getMessage());
        }
        return "";
    }

    @Override
    public void accept(CodeBuilder code) {
        code.aload(0).loadConstant(MOST_RATE).newarray(TypeKind.BYTE).iconst_0();
        code.invokevirtual(
                ClassDesc.of(Sha3.CLASS),
                absorb.name(),
                MethodTypeDesc.ofDescriptor(absorb.descriptor()));
        code.return_();
    }
}
