package org.riscv.intrinsics.tools.lab.debug;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.cli.Origins;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.check.Program;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.setup.TempFolder;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each instruction of a case with what it changed, from QEMU's log of the registers. */
public final class StepTrace {
    /** A kernel that hangs is stopped here. */
    private static final int MOST_STEPS = 200_000;

    private static final Pattern REGISTER =
            Pattern.compile("\\b(pc|[xv]\\d+|vl)(?:/\\w+)? +([0-9a-f]{16,})");
    private static final int VALUES_COLUMN = 72;

    private final Program program;
    private final long wrong;
    private final Consumer<String> out;
    private Map<String, String> before = Map.of();
    private int steps;
    private int calls;

    private StepTrace(Program program, long wrong, Consumer<String> out) {
        this.program = program;
        this.wrong = wrong;
        this.out = out;
    }

    /** Marks each scalar store to the address {@code wrong}. */
    public static void print(Program program, long wrong, Consumer<String> out)
            throws IOException, InterruptedException {
        String ranges =
                program.routines().stream()
                        .map(
                                one ->
                                        "0x%x+%d"
                                                .formatted(
                                                        one.start(),
                                                        (one.binary().instructions().size() + 1)
                                                                * Insn.BYTES))
                        .collect(joining(","));
        String items = program.cpu().has(Extension.V) ? "cpu,vpu,nochain" : "cpu,nochain";
        try (var scratch = TempFolder.create("trace")) {
            Process qemu =
                    program.in(
                                    scratch.folder(),
                                    "-one-insn-per-tb",
                                    "-d",
                                    items,
                                    "-dfilter",
                                    ranges)
                            .discardingOutput()
                            .start();
            try (BufferedReader log = qemu.errorReader(US_ASCII)) {
                new StepTrace(program, wrong, out).read(log);
            } finally {
                qemu.destroyForcibly().waitFor();
            }
        }
    }

    private void read(BufferedReader log) throws IOException {
        Map<String, String> state = new HashMap<>();
        for (String line = log.readLine();
                line != null && steps < MOST_STEPS;
                line = log.readLine()) {
            for (Matcher found = REGISTER.matcher(line); found.find(); ) {
                if (found.group(1).equals("pc") && !state.isEmpty()) {
                    step(state);
                    state = new HashMap<>();
                }
                state.put(found.group(1), found.group(2));
            }
        }
        if (steps == MOST_STEPS) {
            out.accept("The trace stops after " + MOST_STEPS + " instructions.");
            return;
        }
        step(state);
        step(Map.of());
    }

    /** Prints the instruction that ran before this state, which is empty if it never ended. */
    private void step(Map<String, String> after) {
        long pc = before.isEmpty() ? 0 : valueOf("pc");
        for (Routine routine : program.routines()) {
            int index = routine.indexAt(pc);
            if (index >= 0) {
                calls += index == 0 ? 1 : 0;
                routine.binary().labels().entrySet().stream()
                        .filter(label -> label.getValue() == index * Insn.BYTES)
                        .map(label -> label.getKey().name() + ":")
                        .sorted()
                        .forEach(out);
                Insn insn = routine.binary().instructions().get(index);
                boolean returns = insn.op() == Op.JALR;
                String changes =
                        returns ? "" : after.isEmpty() ? "stopped here" : changes(insn, after);
                out.accept(
                        ("    %-" + VALUES_COLUMN + "s %s")
                                .formatted(Origins.describe(insn), changes)
                                .stripTrailing());
                steps++;
            }
        }
        before = after;
    }

    private String changes(Insn insn, Map<String, String> after) {
        List<String> changes = new ArrayList<>();
        if (insn.written() != null) {
            XReg written = Objects.requireNonNull(insn.written());
            changes.add(
                    Listing.nameOf(written)
                            + " = 0x"
                            + Objects.requireNonNull(after.get("x" + written.number()))
                                    .replaceFirst("^0+(?=.)", ""));
        }
        if (!Objects.equals(before.get("vl"), after.get("vl"))) {
            changes.add("vl = " + Long.parseLong(after.get("vl"), 16));
        }
        for (int number = 0; number < 32; number++) {
            String value = after.get("v" + number);
            if (value != null && !value.equals(before.get("v" + number))) {
                boolean isNamed =
                        insn.has(Field.VD)
                                && insn.operand(Field.VD) instanceof VReg own
                                && own.number() == number;
                changes.add(
                        (isNamed ? Listing.nameOf(insn.operand(Field.VD)) : "v" + number)
                                + " = 0x"
                                + value);
            }
        }
        if (Implicit.MEMORY.isWrittenBy(insn) && insn.has(Field.RS1)) {
            changes.add(store(insn));
        }
        return String.join(", ", changes);
    }

    private String store(Insn insn) {
        Call call = program.calls().get(Math.clamp(calls - 1L, 0, program.calls().size() - 1));
        long address = valueOf(insn, Field.RS1);
        if (!insn.has(Field.STORE_OFFSET)) {
            return "from " + call.describe(address);
        }
        address += ((Imm) insn.operand(Field.STORE_OFFSET)).value();
        int bytes = insn.op().accessBytes();
        long value = valueOf(insn, Field.RS2) & (-1L >>> (Long.SIZE - Byte.SIZE * bytes));
        return "%s = %#x%s"
                .formatted(
                        call.describe(address),
                        value,
                        wrong >= address && wrong < address + bytes
                                ? "  <- the first wrong byte"
                                : "");
    }

    private long valueOf(Insn insn, Field field) {
        return valueOf("x" + ((XReg) insn.operand(field)).number());
    }

    private long valueOf(String register) {
        return Long.parseUnsignedLong(Objects.requireNonNull(before.get(register)), 16);
    }
}
