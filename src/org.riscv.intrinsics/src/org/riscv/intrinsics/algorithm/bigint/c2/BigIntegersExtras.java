package org.riscv.intrinsics.algorithm.bigint.c2;

import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.T_INT;

import org.objectweb.asm.Label;
import org.riscv.intrinsics.algorithm.bigint.BigIntegers;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;

import java.util.function.Consumer;

/**
 * JDK 21's intrinsic for a product makes its own array where it is given none, or too short a one.
 * A stub can't, so the JDK's only caller of it starts with:
 *
 * <pre>
 * if (z == null || z.length &lt; xlen + ylen) z = new int[xlen + ylen];
 * </pre>
 */
public final class BigIntegersExtras extends Extras implements Consumer<Bytecode> {
    private static final int X_LENGTH = 1;
    private static final int Y_LENGTH = 3;
    private static final int PRODUCT = 4;

    @Override
    protected void require(Intrinsic intrinsic, Routes routes) throws Declined {
        Binding binding = intrinsic.binding();
        if (Jdk.RUNNING == Jdk.OLDEST && binding.contract().equals(BigIntegers.MULTIPLY)) {
            JdkMethod method = binding.method();
            JdkMethod caller =
                    new JdkMethod(method.className(), method.declaration().replace("implM", "m"));
            routes.rewriterOf(method.className()).prepend(caller, this);
        }
    }

    @Override
    public void accept(Bytecode code) {
        Label make = new Label();
        Label own = new Label();
        code.aload(PRODUCT).jump(IFNULL, make).aload(PRODUCT).op(ARRAYLENGTH);
        code.iload(X_LENGTH).iload(Y_LENGTH).op(IADD).jump(IF_ICMPGE, own).bind(make);
        code.iload(X_LENGTH).iload(Y_LENGTH).op(IADD).newArray(T_INT).astore(PRODUCT).bind(own);
    }
}
