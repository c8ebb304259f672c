package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every row of the table against llvm-mc, at and just past the limits of each operand. */
public class EncodingTest {
    private static final VType TYPE = VType.of(Sew.E32, Lmul.M1);

    private static final Map<Class<?>, List<?>> SAMPLES =
            Map.of(
                    XReg.class, List.of(XReg.A0),
                    VReg.class, List.of(VReg.of(8)),
                    Reg.class, List.of(VReg.of(8), XReg.A0),
                    int.class, List.of(2),
                    Label.class, List.of(new Label("target")),
                    VType.class, List.of(TYPE),
                    Sew.class, List.of(Sew.values()),
                    Lmul.class, List.of(Lmul.M1, Lmul.M2, Lmul.M4, Lmul.M8));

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
        if (field.type == XReg.class) {
            return List.of(XReg.of(0), XReg.of(31));
        }
        if (field.type == VReg.class) {
            // A group must be aligned, and end by v31.
            boolean group =
                    op.roles.span(field) == VectorGroup.Span.WHOLE || op.mnemonic().contains("seg");
            boolean apartFromV0 = field == Field.VD && op.format().syntax.endsWith("v0");
            return group
                    ? List.of(VReg.of(0), VReg.of(24))
                    : List.of(VReg.of(apartFromV0 ? 1 : 0), VReg.of(31));
        }
        if (field.type == VType.class) {
            List<Operand> types =
                    new ArrayList<>(List.of(TYPE.keepingTail(), TYPE.keepingMaskedOff()));
            Stream.of(Sew.values()).forEach(sew -> types.add(VType.of(sew, Lmul.M2)));
            Stream.of(Lmul.values()).forEach(lmul -> types.add(VType.of(Sew.E8, lmul)));
            return types;
        }
        List<Operand> values = new ArrayList<>(List.of(new Imm(field.min), new Imm(field.max())));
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
                if (field.type != Imm.class || op == Op.FENCE) {
                    continue;
                }
                int step = field.isTarget() ? 2 : 1;
                List<Integer> values =
                        new ArrayList<>(List.of(field.min - step, field.max() + step));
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
                                            field.min + " to " + field.max() + ", not " + value));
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
            if (op.roles.isVector() && !op.format().isMaskable()) {
                assertThrows(
                        AssemblyException.class,
                        () -> new Insn(op, operands(op, null, null), true, null));
                lines.add(new Insn(op, operands(op, null, null), false, null) + ", v0.t");
            }
        }
        assertEquals(Set.copyOf(lines), LlvmMc.refused(lines));
    }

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
                if (Modifier.isFinal(method.getModifiers())) {
                    Set<Op> rows = EnumSet.noneOf(Op.class);
                    for (List<Object> arguments : calls(method)) {
                        Op op = emittedBy(method, arguments);
                        String call = method.getName() + arguments + " emits " + op;
                        assertTrue(call, isNamedFor(op, method, arguments));
                        assertTrue(call + " as another call does", rows.add(op));
                    }
                    reached.addAll(rows);
                }
            }
        }
        assertEquals(EnumSet.allOf(Op.class), reached);
    }

    /** A call with each size and each kind of source that the method takes. */
    private static List<List<Object>> calls(Method method) {
        List<List<Object>> calls = List.of(List.of());
        for (Class<?> type : method.getParameterTypes()) {
            boolean isSize = type == int.class && calls.getFirst().isEmpty();
            List<?> values = isSize ? sizes(method.getName()) : SAMPLES.get(type);
            List<List<Object>> longer = new ArrayList<>();
            for (List<Object> call : calls) {
                for (Object value : values) {
                    longer.add(Stream.concat(call.stream(), Stream.of(value)).toList());
                }
            }
            calls = longer;
        }
        return calls;
    }

    private static List<Integer> sizes(String method) {
        if (method.equals("fence")) {
            return List.of(2);
        }
        return method.startsWith("v") || method.startsWith("addScaled")
                ? List.of(2, 4, 8)
                : List.of(4, 8);
    }

    /** Whether the method's name and the sizes in the call make up the row's mnemonic. */
    private static boolean isNamedFor(Op op, Method method, List<Object> arguments) {
        String name = method.getName();
        String mnemonic = op.mnemonic().replace("re8", "r");
        if (arguments.isEmpty() || arguments.getFirst() instanceof Operand || op == Op.FENCE) {
            return name.startsWith(mnemonic.split("\\.")[0]);
        }
        return mnemonic.equals(
                switch (arguments.getFirst()) {
                    case Sew width -> name + width.bits() + ".v";
                    case Lmul group -> name.replace("r", group.registers() + "r.v");
                    case Integer count when name.endsWith("seg") ->
                            name + count + arguments.get(1) + ".v";
                    case Integer factor when name.endsWith("ext") -> name + ".vf" + factor;
                    case Integer scale when name.startsWith("addScaled") ->
                            "sh"
                                    + Integer.numberOfTrailingZeros(scale)
                                    + (name.endsWith("Uw") ? "add.uw" : "add");
                    case Object bytes -> name + (bytes.equals(Long.BYTES) ? ".d" : ".w");
                });
    }

    private static Op emittedBy(Method method, List<Object> arguments)
            throws ReflectiveOperationException {
        Assembler asm = new Assembler(new Cpu(EnumSet.allOf(Extension.class), 128, true));
        method.invoke(asm, arguments.toArray());
        return ((Insn) asm.code().items().getFirst()).op();
    }

    @Test
    public void operandsGoWhereAssemblyLanguageHasThem() {
        Assembler asm = new Assembler(Cpu.parse("rv64gcv"));
        asm.sd(XReg.A0, XReg.SP, 8);
        asm.lw(XReg.A0, XReg.A1, -4);
        asm.amoadd(4, XReg.A0, XReg.A1, XReg.A2);
        asm.loadUnsigned(2, XReg.A0, XReg.A1, 6);
        asm.storeLow(4, XReg.A0, XReg.A1, 12);
        asm.vmacc(VReg.of(1), XReg.A0, VReg.of(2));
        asm.masked().vsub(VReg.of(1), VReg.of(2), VReg.of(3));
        asm.vlseg(4, Sew.E32, VReg.of(4), XReg.A0);
        asm.vssseg(8, Sew.E8, VReg.of(8), XReg.A0, XReg.A1);
        assertEquals(
                List.of(
                        "sd a0, 8(sp)",
                        "lw a0, -4(a1)",
                        "amoadd.w a0, a1, (a2)",
                        "lhu a0, 6(a1)",
                        "sw a0, 12(a1)",
                        "vmacc.vx v1, a0, v2",
                        "vsub.vv v1, v2, v3, v0.t",
                        "vlseg4e32.v v4, (a0)",
                        "vssseg8e8.v v8, (a0), a1"),
                asm.code().items().stream().map(Object::toString).toList());
    }
}
