package org.riscv.intrinsics.algorithm.crc.c2;

import org.riscv.intrinsics.algorithm.crc.Crc32c;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.c2.ClassRewriter;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.hotspot.Chunks;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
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

    private record Pieces(JdkMethod method) implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            MethodTypeDesc type = MethodTypeDesc.ofDescriptor(method.descriptor());
            int offset = code.parameterSlot(2);
            Label again = code.newBoundLabel();
            Label own = code.newLabel();
            code.iload(code.parameterSlot(3))
                    .iload(offset)
                    .isub()
                    .loadConstant(Chunks.BYTES)
                    .if_icmple(own);
            code.iload(0).loadLocal(TypeKind.from(type.parameterType(1)), 1);
            code.iload(offset).dup().loadConstant(Chunks.BYTES).iadd().dup().istore(offset);
            code.invokestatic(ClassDesc.of(method.className()), method.name(), type);
            code.istore(0).goto_(again).labelBinding(own);
        }
    }
}
