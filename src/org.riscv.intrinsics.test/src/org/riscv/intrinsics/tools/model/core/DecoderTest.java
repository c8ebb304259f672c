package org.riscv.intrinsics.tools.model.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import org.junit.Test;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.tools.model.llvm.Disassembly;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.List;

public class DecoderTest {
    private static final int E32_M2 = VType.of(Sew.E32, Lmul.M2).encoding();

    @Test
    public void aCompressedInstructionIsTheWorkOfWhatItStandsFor() {
        List<String> lines =
                List.of(
                        """
                        c.addi4spn a1, sp, 8; c.fld fa2, 248(s1); c.lw a3, 124(a4); c.ld a5, 136(s0); c.fsd fs1, 72(a0);
                        c.sw a2, 68(a3); c.sd a4, 200(a5); c.lbu a0, 3(a1); c.lbu a0, 1(a1); c.lhu a2, 2(a3); c.lh a2, 2(a3);
                        c.sb a4, 2(a5); c.sh s0, 2(s1); c.addi t3, 1; c.addiw t4, 1; c.li t5, 1; c.addi16sp sp, 16;
                        c.lui t6, 1; c.srli a0, 1; c.srai a1, 1; c.andi a2, 1; c.sub a3, a4; c.xor a5, s0; c.addw s1, a0;
                        c.mul a1, a2; c.not a3; c.zext.b a4; c.j 8; c.beqz a5, 8; c.bnez s0, 8; c.slli s2, 1;
                        c.fldsp ft3, 456(sp); c.lwsp s3, 228(sp); c.ldsp gp, 360(sp); c.jr s4; c.mv s5, s6; c.jalr s7;
                        c.add s8, s9; c.fsdsp ft4, 328(sp); c.swsp s10, 164(sp); c.sdsp s11, 424(sp)\
                        """
                                .split(";\\s+"));
        List<Integer> compressed = Assembled.of(lines);
        List<Integer> whole = Assembled.of(Disassembly.disassemble(compressed));
        for (int i = 0; i < lines.size(); i++) {
            assertEquals(lines.get(i), 0, compressed.get(i) >>> 16);
            assertEquals(lines.get(i), 3, whole.get(i) & 3);
            assertEquals(
                    lines.get(i),
                    Decoder.decode(whole.get(i), 0),
                    Decoder.decode(compressed.get(i), 0));
        }
    }

    @Test
    public void everyRowIsFoundByItsBits() {
        for (Op op : Op.values()) {
            int word =
                    op.format().fields().stream()
                            .mapToInt(Field::mask)
                            .reduce(op.bits(), (a, b) -> a | b);
            assertEquals(op, Rows.decode(word).orElseThrow().op());
        }
    }

    @Test
    public void instructionsHaveTheirKindsAndRegisters() {
        List<String> rows =
                """
                czero.eqz a0, a1, a2 -> alu x10 <- x11 x12
                amoadd.d.aqrl a0, a1, (a2) -> atomic x10 <- x11 x12
                fence rw, w -> fence <-
                lhu a0, 2(a1) -> load-narrow x10 <- x11
                fsw f0, 4(a1) -> store <- x11 f0
                fmadd.d f1, f2, f3, f4 -> float-multiply f1 <- f2 f3 f4
                flt.d a0, f2, f3 -> float-move x10 <- f2 f3
                fcvt.d.l f1, a0 -> float-move f1 <- x10
                fsqrt.s f1, f2 -> float-divide f1 <- f2
                vadd.vv v2, v4, v6 -> v-add v2+2 <- v4+2 v6+2 vl
                vadd.vx v2, v4, a0, v0.t -> v-logic v2+2 <- v0 v4+2 x10 vl
                vwmaccu.vv v4, v2, v8 -> v-multiply-32 v4+4 <- v2+2 v8+2 vl v4+4
                vlseg3e32.v v2, (a0) -> v-segment-load v2+6 <- x10 vl
                vsseg5e8.v v1, (a0) -> v-strided-store <- v1+5 x10 vl
                vle8ff.v v1, (a0) -> v-load v1 <- x10 vl
                vl4re32.v v4, (a0) -> v-load v4+4 <- x10
                vluxei8.v v2, (a0), v8 -> v-indexed-load v2+2 <- x10 v8 vl
                vfmacc.vv v2, v4, v6 -> v-float v2+2 <- v4+2 v6+2 vl v2+2
                vnclipu.wi v2, v4, 1 -> v-shift v2+2 <- v4+4 v4+2 vl
                vsha2ch.vv v2, v4, v6 -> v-digest v2+2 <- v4+2 v6+2 vl v2+2
                """
                        .lines()
                        .toList();
        List<String> lines = rows.stream().map(row -> row.split(" -> ")[0]).toList();
        List<Integer> words = Assembled.of(lines);
        for (int i = 0; i < rows.size(); i++) {
            Work work = Decoder.decode(words.get(i), E32_M2);
            assertEquals(
                    rows.get(i),
                    lines.get(i)
                            + " -> "
                            + work.kind()
                            + names(work.writes())
                            + " <-"
                            + names(work.reads()));
        }
    }

    @Test
    public void anUnknownInstructionIsAnErrorAndNotSkipped() {
        assertThrows(ToolException.class, () -> Decoder.decode(0x0000000b, 0));
    }

    private static String names(List<Work.Group> groups) {
        StringBuilder names = new StringBuilder();
        for (Work.Group group : groups) {
            names.append(' ')
                    .append(
                            group.first() == Work.VL
                                    ? "vl"
                                    : "" + "xfv".charAt(group.first() / 32) + group.first() % 32);
            names.append(group.size() > 1 ? "+" + group.size() : "");
        }
        return names.toString();
    }
}
