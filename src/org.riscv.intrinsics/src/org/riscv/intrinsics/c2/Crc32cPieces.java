package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Modifier;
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
final class Crc32cPieces implements Consumer<CodeBuilder> {
    private final Hook hook;

    private Crc32cPieces(Hook hook) {
        this.hook = hook;
    }

    static void install(Instrumentation instrumentation) throws Declined {
        ClassRewriter rewriter = new ClassRewriter(Hook.CRC32C_ARRAY.className());
        for (Hook hook : List.of(Hook.CRC32C_ARRAY, Hook.CRC32C_BUFFER)) {
            if (!Modifier.isStatic(rewriter.modifiersOf(hook.methodName(), hook.descriptor()))) {
                throw new Declined("this JDK's CRC32C." + hook.methodName() + " is not static");
            }
            rewriter.prepend(hook.methodName(), hook.descriptor(), new Crc32cPieces(hook));
        }
        ClassRewriter.redefine(instrumentation, List.of(rewriter.rewritten()));
    }

    @Override
    public void accept(CodeBuilder code) {
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(hook.descriptor());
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
        code.invokestatic(ClassDesc.of(hook.className()), hook.methodName(), type);
        code.istore(0).goto_(again).labelBinding(own);
    }
}
