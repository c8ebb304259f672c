package org.riscv.intrinsics.graal;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** The repair touches nothing but a body that it recognises as the abort. */
public class JvmciRepairTest {
    private static final int ABORT = 0x12345678;

    private final Assembler asm = new Assembler(Cpu.parse("rv64gc"));

    private void call(int target) {
        int distance = target - asm.code().items().size() * Insn.BYTES;
        int low = distance << 20 >> 20;
        asm.auipc(XReg.RA, (distance - low) >>> 12);
        asm.jalr(XReg.RA, XReg.RA, low);
    }

    private JvmciRepair.Body body() {
        return JvmciRepair.classify(asm.code().link().bytes(), ABORT);
    }

    @Test
    public void straightCodeThatEndsInTheAbortIsRepaired() {
        asm.li(XReg.A1, 108);
        call(ABORT);
        assertEquals(JvmciRepair.Body.ABORTS, body());
    }

    @Test
    public void aFixedOrRepairedJvmIsLeftAlone() {
        byte[] compressedReturnFalse = {0x01, 0x45, (byte) 0x82, (byte) 0x80};
        assertEquals(JvmciRepair.Body.WORKS, JvmciRepair.classify(compressedReturnFalse, ABORT));
        assertEquals(
                JvmciRepair.Body.WORKS, JvmciRepair.classify(JvmciRepair.returnFalse(), ABORT));
    }

    @Test
    public void aBodyThatAbortsOnlySometimesIsUnknown() {
        asm.emit(Op.BNE, XReg.A2, XReg.ZERO, new Imm(8));
        asm.ret();
        call(ABORT);
        assertEquals(JvmciRepair.Body.UNKNOWN, body());
    }

    @Test
    public void aBodyThatCallsSomethingElseIsUnknown() {
        call(ABORT + 2);
        assertEquals(JvmciRepair.Body.UNKNOWN, body());
    }
}
