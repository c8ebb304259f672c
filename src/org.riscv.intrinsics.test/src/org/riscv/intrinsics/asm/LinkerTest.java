package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Labels, far branches, tables and constants. */
public class LinkerTest {
    private final Assembler asm = new Assembler(Cpu.parse("rv64gc"));

    private void pad(int instructions) {
        for (int i = 0; i < instructions; i++) {
            asm.nop();
        }
    }

    private String at(int index) {
        List<Insn> linked = asm.code().link().instructions();
        return linked.get(index < 0 ? linked.size() + index : index).toString();
    }

    @Test
    public void aBranchAtTheEdgeOfItsRangeStaysShort() {
        Label top = asm.here("top");
        pad(1024);
        asm.beqz(XReg.A0, top);
        assertEquals("beq a0, zero, -4096", at(-1));
    }

    @Test
    public void oneInstructionFurtherItGoesOverAJump() {
        Label top = asm.here("top");
        pad(1025);
        asm.bltu(XReg.A0, XReg.A1, top);
        assertEquals("bgeu a0, a1, 8", at(-2));
        assertEquals("jal zero, -4104", at(-1));
    }

    @Test
    public void lengtheningOneBranchCanPushAnotherOutOfRange() {
        Label near = asm.label("near");
        Label far = asm.label("far");
        asm.beqz(XReg.A0, near);
        asm.beqz(XReg.A1, far);
        pad(1021);
        asm.bind(near);
        pad(2);
        asm.bind(far);
        assertEquals("jal zero, 4096", at(1));
        assertEquals("jal zero, 4096", at(3));
    }

    @Test
    public void pastAMebibyteItIsRefused() {
        Label top = asm.here("top");
        pad((1 << 18) + 1);
        asm.j(top);
        assertTrue(
                assertThrows(AssemblyException.class, asm.code()::link)
                        .getMessage()
                        .contains("from -1048576"));
    }

    @Test
    public void labelsAreBoundExactlyOnce() {
        Label label = asm.label("done");
        asm.j(label);
        assertEquals(
                "label done is never bound",
                assertThrows(AssemblyException.class, asm.code()::link).getMessage());
        asm.bind(label);
        asm.bind(label);
        assertEquals(
                "label done is bound twice",
                assertThrows(AssemblyException.class, asm.code()::link).getMessage());
    }

    @Test
    public void aProgramAppendedTwiceKeepsItsLoopsApart() {
        Assembler part = new Assembler(asm.cpu());
        Label loop = part.here("loop");
        part.nop();
        part.bnez(XReg.A0, loop);
        asm.append(part.code());
        asm.append(part.code());
        assertEquals("bne a0, zero, -4", at(3));
    }

    @Test
    public void aTableFollowsTheCodeAlignedAndOnce() {
        Table table = Table.ofInts("table", 0x04030201);
        asm.la(XReg.A0, table);
        asm.la(XReg.A1, Table.ofInts("table", 0x04030201));
        pad(600);
        Binary binary = asm.code().link();
        assertArrayEquals(
                new byte[] {1, 2, 3, 4},
                Arrays.copyOfRange(binary.bytes(), 2432, binary.bytes().length));
        assertEquals(List.of("auipc a1, 1", "addi a1, a1, -1672"), List.of(at(2), at(3)));
        assertEquals(
                0x7fff12345000L,
                evaluate(asm.code().link(Map.of(table, 0x7fff12345000L)), XReg.A1));
    }

    @Test
    public void everyConstantIsLoadedInAtMostEightInstructions() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long edge = (i % 2 == 0 ? 1L : -1L) << random.nextInt(64);
            long value =
                    i % 3 == 0
                            ? random.nextLong() >> random.nextInt(64)
                            : edge
                                    + new int[] {-2049, -2048, -1, 0, 1, 2047, 2048}
                                            [random.nextInt(7)];
            Assembler one = new Assembler(asm.cpu());
            one.li(XReg.A0, value);
            assertEquals(value, evaluate(one.code().link(), XReg.A0));
            assertTrue(one.code().items().size() <= 8);
        }
    }

    private static long evaluate(Binary binary, XReg result) {
        long[] x = new long[32];
        for (Insn insn : binary.instructions()) {
            int imm = ((Imm) insn.operands().getLast()).value();
            long source = insn.has(Field.RS1) ? x[((XReg) insn.operand(Field.RS1)).number()] : 0;
            x[((XReg) insn.operand(Field.RD)).number()] =
                    switch (insn.op()) {
                        case LUI -> (long) (imm << 12);
                        case ADDI -> source + imm;
                        case ADDIW -> (int) (source + imm);
                        case SLLI -> source << imm;
                        case SRLI -> source >>> imm;
                        default -> throw new AssertionError(insn);
                    };
        }
        return x[result.number()];
    }
}
