package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.asm.XReg.A0;
import static org.riscv.intrinsics.asm.XReg.A1;
import static org.riscv.intrinsics.asm.XReg.FP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.junit.Test;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Instructions as C++. The expected spellings are those of JDK 25's MacroAssembler. */
public class StubBodyTest {
    private static final Pattern DECLARATION = Pattern.compile("(\\w+) = (\\w+)[,;]");
    private static final Pattern ARGUMENT = Pattern.compile("(?<=\\(|, )\\w+");
    private static final VReg V4 = VReg.of(4);
    private static final VReg V8 = VReg.of(8);

    private final Assembler asm = new Assembler(Cpu.parse("rv64gc"));

    @Test
    public void scalarInstructionsTakeHotSpotsNamesAndOperands() {
        assertSpelt("xorr(c_rarg0, x9, t0);", Op.XOR, A0, XReg.of(9), XReg.T0);
        assertSpelt("rolrw(c_rarg0, c_rarg0, c_rarg1);", Op.ROLW, A0, A0, A1);
        assertSpelt("lwu(c_rarg0, Address(c_rarg1));", Op.LWU, A0, new Imm(0), A1);
        assertSpelt("sd(zr, Address(fp, -24));", Op.SD, ZERO, new Imm(-24), FP);
        assertSpelt("lui(c_rarg0, (int32_t)0xfffff000);", Op.LUI, A0, new Imm(0xfffff));
        assertSpelt("subi(c_rarg0, c_rarg1, 2048);", Op.ADDI, A0, A1, new Imm(-2048));
        assertSpelt("mv(c_rarg0, c_rarg1);", Op.ADDI, A0, A1, new Imm(0));
        assertSpelt("addi(c_rarg0, c_rarg0, 0);", Op.ADDI, A0, A0, new Imm(0));
        assertSpelt("sltiu(c_rarg0, c_rarg1, 4095);", Op.SLTIU, A0, A1, new Imm(-1));
        assertSpelt("_srli(c_rarg0, c_rarg0, 0);", Op.SRLI, A0, A0, new Imm(0));
        assertSpelt("neg(c_rarg0, c_rarg1);", Op.SUB, A0, ZERO, A1);
    }

    @Test
    public void vectorInstructionsTakeHotSpotsNamesAndOperands() {
        assertSpelt(
                "vsetvli(zr, c_rarg0, Assembler::e32, Assembler::m2, Assembler::ma,"
                        + " Assembler::tu);",
                Op.VSETVLI,
                ZERO,
                A0,
                VType.of(Sew.E32, Lmul.M2).keepingTail());
        assertSpelt("vmacc_vx(v4, c_rarg0, v8);", Op.VMACC_VX, V4, A0, V8);
        assertSpelt(
                "vsse32_v(v8, c_rarg0, c_rarg1, Assembler::unmasked, Assembler::g4);",
                Op.VSSSEG4E32_V,
                V8,
                A0,
                A1);
        Insn masked = new Insn(Op.VADD_VI, List.of(V4, V8, new Imm(-1)), true, null);
        assertEquals(
                List.of("__ vadd_vi(v4, v8, -1, Assembler::v0_t);"),
                StubBody.of(new Code(List.of(masked))));
    }

    @Test
    public void whatHotSpotLacksIsARawWord() {
        assertSpelt("emit_int32(0x0ab51533); // clmul a0, a0, a1", Op.CLMUL, A0, A0, A1);
    }

    @Test
    public void aRawWordCannotReachALabel() {
        asm.jal(XReg.RA, asm.here("subroutine"));
        assertThrows(ToolException.class, () -> StubBody.of(asm.code()));
    }

    @Test
    public void framesLabelsTablesAndAwkwardNames() {
        XReg word = asm.pool().x("x5");
        XReg keyword = asm.pool().x("and");
        KernelCode.enterFrame(asm);
        asm.comment("Ends in \\");
        asm.la(word, Table.ofInts("roundKeys", 1, -2));
        asm.bnez(keyword, asm.here("nextBlock"));
        KernelCode.leaveFrame(asm);
        asm.ret();
        assertEquals(
                """
                const Register r_x5 = t0, r_and = t1;
                Label L_round_keys, L_next_block;

                __ enter();

                // Ends in
                __ la(r_x5, L_round_keys);
                __ BIND(L_next_block);
                __ bnez(r_and, L_next_block);
                __ leave();
                __ ret();

                static const uint32_t table_round_keys[] = {
                  0x00000001, 0xfffffffe,
                };
                __ align(64);
                __ BIND(L_round_keys);
                for (uint32_t value : table_round_keys) {
                  __ emit_int32(value);
                }\
                """,
                String.join("\n", StubBody.of(asm.code())));
    }

    @Test
    public void onlyABranchThatCannotReachIsFar() {
        Label top = asm.here("top");
        asm.beqz(A0, top);
        for (int i = 0; i < 1100; i++) {
            asm.nop();
        }
        asm.beqz(A0, top);
        List<String> branches =
                StubBody.of(asm.code()).stream().filter(line -> line.startsWith("__ beq")).toList();
        assertEquals(
                List.of(
                        "__ beqz(c_rarg0, L_top);",
                        "__ beq(c_rarg0, zr, L_top, /* is_far */ true);"),
                branches);
    }

    /**
     * Looks each name up as C++ would, and expects what the same code gives with no names at all.
     */
    @Test
    public void inEveryStubEachNameStandsForItsRegister() {
        HotSpotExporter exporter = new HotSpotExporter();
        for (Profile profile : Profile.all()) {
            for (ExportedStub stub :
                    HotSpotExporter.stubs(exporter.all(profile.cpu()), profile.cpu())) {
                Code unnamed =
                        new Code(stub.code().items().stream().map(StubBodyTest::unnamed).toList());
                List<String> statements = resolved(StubBody.of(stub.code()));
                assertEquals(
                        stub.stub() + " on " + profile, resolved(StubBody.of(unnamed)), statements);
                assertTrue(statements.contains("__ ret();"));
            }
        }
    }

    /** HotSpot has all of RV64G, so a raw word there means that a spelling is missing. */
    @Test
    public void noStubNeedsARawWordOnTheBaseIsa() {
        Cpu cpu = Profile.parse("u74").cpu();
        HotSpotExporter exporter = new HotSpotExporter();
        for (SourceFile file : exporter.export(exporter.all(cpu), cpu)) {
            assertFalse(file.name(), file.text().contains("emit_int32(0x"));
        }
    }

    private static void assertSpelt(String statement, Op op, Operand... operands) {
        assertEquals(
                List.of("__ " + statement), StubBody.of(new Code(List.of(Insn.of(op, operands)))));
    }

    private static List<String> resolved(List<String> lines) {
        Map<String, String> registers = new HashMap<>();
        for (String line : lines) {
            Matcher declaration = DECLARATION.matcher(line);
            while (line.startsWith("const ") && declaration.find()) {
                String register =
                        registers.getOrDefault(declaration.group(2), declaration.group(2));
                assertNull(line, registers.put(declaration.group(1), register));
            }
        }
        return lines.stream()
                .filter(line -> line.startsWith("__ "))
                .map(line -> line.replaceAll(" //.*", ""))
                .map(
                        line ->
                                ARGUMENT.matcher(line)
                                        .replaceAll(
                                                name ->
                                                        registers.getOrDefault(
                                                                name.group(), name.group())))
                .toList();
    }

    private static Item unnamed(Item item) {
        return switch (item) {
            case Insn insn ->
                    new Insn(
                            insn.op(),
                            insn.operands().stream().map(StubBodyTest::unnamed).toList(),
                            insn.masked(),
                            null);
            case Item.LoadAddress load ->
                    new Item.LoadAddress(XReg.of(load.register().number()), load.table(), null);
            default -> item;
        };
    }

    private static Operand unnamed(Operand operand) {
        return switch (operand) {
            case XReg x -> XReg.of(x.number());
            case VReg v -> VReg.of(v.number());
            default -> operand;
        };
    }
}
