package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.type.StampTool;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.graal.backend.MachineCode;

import java.util.Set;

/**
 * {@code System.arraycopy} between two different {@code byte[]}, as a cipher mode's loop does once
 * a block. As a call it would go through JNI, and slow down the ciphers that have no kernel.
 */
final class ByteCopyPlugin {
    private ByteCopyPlugin() {}

    static void register(PluginSet set) {
        String declaration =
                "static void arraycopy(Object source, int from, Object target, int to, int length)";
        set.add(
                new JdkMethod("java.lang.System", declaration),
                FastPath.Fallback.INTERPRET,
                ByteCopyPlugin::copy);
    }

    private static void copy(FastPath path) {
        ValueNode source = path.argument("source");
        ValueNode target = path.argument("target");
        ValueNode length = path.argument("length");
        if (!path.type("[B").equals(StampTool.typeOrNull(source))
                || !path.type("[B").equals(StampTool.typeOrNull(target))) {
            throw new PermanentBailoutException("System.arraycopy is compiled for byte[] only");
        }
        path.require(Expressions.not(Expressions.same(source, target)));
        Passed from = path.range(source, path.argument("from"), length);
        Passed to = path.range(target, path.argument("to"), length);
        path.run(loop(), from, to, Passed.value(length));
    }

    private static MachineCode loop() {
        Assembler asm = new Assembler(new Cpu(Set.of(), 0, false));
        XReg from = asm.pool().take(XReg.A0, "from");
        XReg to = asm.pool().take(XReg.A1, "to");
        XReg end = asm.pool().take(XReg.A2, "end");
        XReg value = asm.pool().x("value");
        Label done = asm.label("done");
        asm.beqz(end, done);
        asm.add(end, end, from);
        Label next = asm.here("next");
        asm.lbu(value, from, 0);
        asm.addi(from, from, 1);
        asm.sb(value, to, 0);
        asm.addi(to, to, 1);
        asm.bne(from, end, next);
        asm.bind(done);
        Code code = asm.code();
        return new MachineCode("byte-copy", code.link(), code.written(), 0, false);
    }
}
