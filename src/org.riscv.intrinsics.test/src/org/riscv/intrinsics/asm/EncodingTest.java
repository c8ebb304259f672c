package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every row of the table against llvm-mc, at and just past the limits of each operand. */
public class EncodingTest {
    private static final VType TYPE = VType.of(Sew.E32, Lmul.M1);

    /** Distinct operands, far enough apart for any register group. */
    private static Operand usual(Field field) {
        return switch (field) {
            case RD -> XReg.of(21);
            case RS1 -> XReg.of(10);
            case RS2 -> XReg.of(13);
            case VD -> VReg.of(8);
            case VS1 -> VReg.of(16);
            case VS2 -> VReg.of(24);
            case VTYPE -> TYPE;
            default -> new Imm(2);
        };
    }

    private static List<Operand> limits(Op op, Field field) {
        if (field.type() == XReg.class) {
            return List.of(XReg.of(0), XReg.of(31));
        }
        if (field.type() == VReg.class) {
            // A group must be aligned, and end by v31.
            boolean group =
                    op.roles().span(field) == VectorGroup.Span.WHOLE
                            || op.mnemonic().contains("seg");
            boolean apartFromV0 = field == Field.VD && op.format().syntax().endsWith("v0");
            return group
                    ? List.of(VReg.of(0), VReg.of(24))
                    : List.of(VReg.of(apartFromV0 ? 1 : 0), VReg.of(31));
        }
        if (field.type() == VType.class) {
            List<Operand> types =
                    new ArrayList<>(List.of(TYPE.keepingTail(), TYPE.keepingMaskedOff()));
            Stream.of(Sew.values()).forEach(sew -> types.add(VType.of(sew, Lmul.M2)));
            Stream.of(Lmul.values()).forEach(lmul -> types.add(VType.of(Sew.E8, lmul)));
            return types;
        }
        List<Operand> values = new ArrayList<>(List.of(new Imm(field.min()), new Imm(field.max())));
        for (int bit = 1; bit > 0; bit <<= 1) {
            if (field.fits(bit)) {
                values.add(new Imm(bit));
            }
        }
        return values;
    }

    private static List<Operand> operands(Op op, Field changed, Operand value) {
        return op.format().fields().stream()
                .map(field -> field == changed ? value : usual(field))
                .toList();
    }

    @Test
    public void everyInstructionIsEncodedAsLlvmEncodesIt() {
        List<Insn> cases = new ArrayList<>();
        for (Op op : Op.values()) {
            cases.add(new Insn(op, operands(op, null, null), op.format().isMaskable(), null));
            for (Field field : op.format().fields()) {
                limits(op, field)
                        .forEach(
                                value ->
                                        cases.add(
                                                new Insn(
                                                        op,
                                                        operands(op, field, value),
                                                        false,
                                                        null)));
            }
        }
        List<Integer> words = LlvmMc.encode(cases.stream().map(Insn::toString).toList());
        assertEquals(cases.size(), words.size());
        for (int i = 0; i < cases.size(); i++) {
            assertEquals(
                    cases.get(i).toString(),
                    Integer.toHexString(words.get(i)),
                    Integer.toHexString(cases.get(i).encode()));
        }
    }

    @Test
    public void justPastEachLimitBothRefuse() {
        List<String> lines = new ArrayList<>();
        for (Op op : Op.values()) {
            for (Field field : op.format().fields()) {
                if (field.type() != Imm.class || op == Op.FENCE) {
                    continue;
                }
                int step = field.isTarget() ? 2 : 1;
                List<Integer> values =
                        new ArrayList<>(List.of(field.min() - step, field.max() + step));
                if (field.isTarget()) {
                    values.add(3);
                }
                for (int value : values) {
                    String message =
                            assertThrows(
                                            AssemblyException.class,
                                            () ->
                                                    new Insn(
                                                            op,
                                                            operands(op, field, new Imm(value)),
                                                            false,
                                                            null))
                                    .getMessage();
                    assertTrue(
                            message,
                            message.startsWith(op.mnemonic())
                                    && message.endsWith(
                                            field.min() + " to " + field.max() + ", not " + value));
                    Operand marker = new Imm(field.max());
                    lines.add(
                            new Insn(op, operands(op, field, marker), false, null)
                                    .text(
                                            operand ->
                                                    operand.equals(marker)
                                                            ? Integer.toString(value)
                                                            : operand.toString()));
                }
            }
        }
        List<String> accepted = new ArrayList<>(lines);
        accepted.removeAll(LlvmMc.refused(lines));
        assertEquals(List.of(), accepted);
    }

    @Test
    public void whatCanNotBeMaskedIsRefusedByBoth() {
        List<String> lines = new ArrayList<>();
        for (Op op : Op.values()) {
            if (op.roles().isVector() && !op.format().isMaskable()) {
                assertThrows(
                        AssemblyException.class,
                        () -> new Insn(op, operands(op, null, null), true, null));
                lines.add(new Insn(op, operands(op, null, null), false, null) + ", v0.t");
            }
        }
        assertEquals(Set.copyOf(lines), LlvmMc.refused(lines));
    }

    /** Segment accesses have one method for all their rows, and are tried below. */
    @Test
    public void everyRowHasAMethodOfItsName() throws ReflectiveOperationException {
        Set<Op> reached = EnumSet.noneOf(Op.class);
        for (Class<?> type :
                List.of(
                        ScalarInstructions.class,
                        VectorMemoryInstructions.class,
                        VectorArithmeticInstructions.class,
                        VectorInstructions.class)) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("emit") && !method.getName().contains("seg")) {
                    Op op = emittedBy(method);
                    String stem = op.mnemonic().split("\\.")[0].replace("re8", "r");
                    assertTrue(method + " emits " + op, method.getName().startsWith(stem));
                    assertTrue(op + " has two methods", reached.add(op));
                }
            }
        }
        assertEquals(
                Stream.of(Op.values())
                        .filter(op -> !op.mnemonic().contains("seg"))
                        .collect(Collectors.toSet()),
                reached);
    }

    private static Op emittedBy(Method method) throws ReflectiveOperationException {
        Assembler asm = new Assembler(new Cpu(EnumSet.allOf(Extension.class), 128, true));
        Map<Class<?>, Object> samples =
                Map.of(
                        XReg.class,
                        XReg.A0,
                        VReg.class,
                        VReg.of(8),
                        int.class,
                        2,
                        Label.class,
                        asm.label("target"),
                        VType.class,
                        TYPE);
        method.invoke(asm, Stream.of(method.getParameterTypes()).map(samples::get).toArray());
        return ((Insn) asm.code().items().getFirst()).op();
    }

    @Test
    public void operandsGoWhereAssemblyLanguageHasThem() {
        Assembler asm = new Assembler(Cpu.parse("rv64gcv"));
        asm.sd(XReg.A0, XReg.SP, 8);
        asm.lw(XReg.A0, XReg.A1, -4);
        asm.amoaddW(XReg.A0, XReg.A1, XReg.A2);
        asm.vmacc(VReg.of(1), XReg.A0, VReg.of(2));
        asm.masked().vsub(VReg.of(1), VReg.of(2), VReg.of(3));
        asm.vlseg(4, Sew.E32, VReg.of(4), XReg.A0);
        asm.vssseg(8, Sew.E8, VReg.of(8), XReg.A0, XReg.A1);
        assertEquals(
                List.of(
                        "sd a0, 8(sp)",
                        "lw a0, -4(a1)",
                        "amoadd.w a0, a1, (a2)",
                        "vmacc.vx v1, a0, v2",
                        "vsub.vv v1, v2, v3, v0.t",
                        "vlseg4e32.v v4, (a0)",
                        "vssseg8e8.v v8, (a0), a1"),
                asm.code().items().stream().map(Object::toString).toList());
    }
}
