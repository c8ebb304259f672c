package org.riscv.intrinsics.algorithm.crc.c2;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISUB;

import org.objectweb.asm.Label;
import org.riscv.intrinsics.algorithm.crc.Crc32c;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.c2.Bytecode;
import org.riscv.intrinsics.c2.ClassRewriter;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.hotspot.Chunks;

import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.function.Consumer;

/**
 * Cuts the JDK's CRC32C into chunks before the program starts.
 *
 * <p>A call that is under way when its class is redefined ends in the interpreter, and is never
 * compiled again. The JDK's other loops call methods that are, but this one does all its work
 * itself, on up to 2 GiB. So each of its two methods starts with:
 *
 * <pre>
 * for (; end - offset &gt; Chunks.BYTES; offset += Chunks.BYTES) {
 *     crc = itself(crc, data, offset, offset + Chunks.BYTES);
 * }
 * </pre>
 */
public final class Crc32cExtras extends Extras {
    @Override
    protected void beforeMain(Instrumentation instrumentation) throws Declined {
        List<Intrinsic> intrinsics = new Crc32c().intrinsics();
        ClassRewriter rewriter =
                new ClassRewriter(intrinsics.getFirst().binding().method().className());
        for (Intrinsic intrinsic : intrinsics) {
            rewriter.prepend(
                    intrinsic.binding().method(), new Pieces(intrinsic.binding().method()));
        }
        ClassRewriter.redefine(instrumentation, List.of(rewriter.rewritten()));
    }

    private record Pieces(JdkMethod method) implements Consumer<Bytecode> {
        @Override
        public void accept(Bytecode code) {
            String data = method.typeOf("data");
            int offset = data.equals("J") ? 3 : 2;
            Label again = code.here();
            Label own = new Label();
            code.iload(offset + 1)
                    .iload(offset)
                    .op(ISUB)
                    .constant(Chunks.BYTES)
                    .jump(IF_ICMPLE, own);
            code.iload(0).load(data, 1);
            code.iload(offset).op(DUP).constant(Chunks.BYTES).op(IADD, DUP).istore(offset);
            code.invoke(INVOKESTATIC, method);
            code.istore(0).jump(GOTO, again).bind(own);
        }
    }
}
