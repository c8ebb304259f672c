package org.riscv.intrinsics.tools.calibrate;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.cpu.Kind;
import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;
import org.riscv.intrinsics.tools.setup.Debian;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Times an instruction of each rule of a core, in a chain and with no dependencies, and sets the
 * model's cycles for the same code beside that.
 */
final class Microbenchmarks {
    private static final int REPEATS = 1024;

    /** Integer registers that a function may overwrite. */
    private static final List<Integer> SCALARS =
            List.of(5, 6, 7, 12, 13, 14, 15, 16, 17, 28, 29, 30);

    private static final Set<Format> FORMATS =
            Set.of(
                    Format.R,
                    Format.UNARY,
                    Format.VV,
                    Format.VX,
                    Format.VV_UNMASKED,
                    Format.V_UNARY_UNMASKED);
    private static final Map<Kind, Op> BY_HAND =
            Map.of(
                    Kind.ALU, Op.ADD,
                    Kind.LOAD, Op.LD,
                    Kind.STORE, Op.SD,
                    Kind.V_MULTIPLY_32, Op.VMUL_VV,
                    Kind.V_MULTIPLY_64, Op.VMUL_VV,
                    Kind.V_LOAD, Op.VLE32_V,
                    Kind.V_STORE, Op.VSE32_V,
                    Kind.V_SEGMENT_LOAD, Op.VLSEG2E32_V,
                    Kind.V_SEGMENT_STORE, Op.VSSEG2E32_V,
                    Kind.V_STRIDED_LOAD, Op.VLSE32_V);

    private final Profile profile;
    private final SimulatedCore core;
    private final List<Test> tests = new ArrayList<>();

    private record Test(Kind kind, Op op, boolean chained, Lmul lmul) {
        String title() {
            return (chained ? "latency" : "throughput") + (kind.isVector() ? " at " + lmul : "");
        }
    }

    /**
     * What was found.
     *
     * @param gigahertz the rate of dependent additions, each of which takes one cycle on any core
     */
    record Outcome(double gigahertz, List<Calibration.Timing> timings) {}

    Microbenchmarks(Profile profile, SimulatedCore core) {
        this.profile = profile;
        this.core = core;
        add(Kind.ALU, Op.ADD);
        Stream.of(Kind.values())
                .filter(kind -> kind != Kind.ALU && core.core().describes(kind))
                .forEach(kind -> example(kind).ifPresent(op -> add(kind, op)));
    }

    private Optional<Op> example(Kind kind) {
        return Stream.concat(
                        Stream.ofNullable(BY_HAND.get(kind)),
                        Stream.of(Op.values())
                                .filter(op -> Kind.of(op) == kind && FORMATS.contains(op.format())))
                .filter(op -> op.extension() == null || profile.has(op.extension()))
                .findFirst();
    }

    private void add(Kind kind, Op op) {
        if (FORMATS.contains(op.format()) || op == Op.LD) {
            tests.add(new Test(kind, op, true, Lmul.M1));
        }
        tests.add(new Test(kind, op, false, Lmul.M1));
        if (kind.isVector()) {
            tests.add(new Test(kind, op, false, Lmul.M2));
        }
    }

    Outcome run() throws IOException {
        List<Tracing.Result> results;
        try (ForeignCode nothing = ForeignCode.of(List.of(), profile, Debian.STABLE)) {
            Tracing tracing = new Tracing(nothing).timed(true);
            List<Tracing.Job> jobs = new ArrayList<>();
            for (Test test : tests) {
                String name = "test" + jobs.size();
                tracing.with(name, function(test));
                jobs.add(new Tracing.Job(name + "(buffer)", 1));
            }
            results = tracing.run(jobs);
        }
        double gigahertz = core.cycles(results.getFirst().trace()) / results.getFirst().nanos();
        List<Calibration.Timing> timings = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            Test test = tests.get(i);
            double modelled = (double) core.cycles(results.get(i).trace()) / REPEATS;
            double measured = results.get(i).nanos() * gigahertz / REPEATS;
            timings.add(
                    new Calibration.Timing(
                            test.kind().toString(),
                            test.op().mnemonic(),
                            test.title(),
                            modelled,
                            measured));
        }
        return new Outcome(gigahertz, timings);
    }

    /** Its argument is a buffer, whose first word it points at itself. */
    private Binary function(Test test) {
        Assembler asm = new Assembler(profile.cpu());
        asm.sd(XReg.A0, XReg.A0, 0);
        SCALARS.forEach(number -> asm.mv(XReg.of(number), XReg.A0));
        asm.li(XReg.A1, Long.BYTES);
        if (test.kind().isVector()) {
            Sew sew =
                    switch (test.kind()) {
                        case V_MULTIPLY -> Sew.E16;
                        case V_MULTIPLY_64, V_CARRYLESS -> Sew.E64;
                        default -> Sew.E32;
                    };
            asm.vsetvli(XReg.of(31), XReg.ZERO, VType.of(sew, test.lmul()));
        }
        for (int i = 0; i < REPEATS; i++) {
            int turn = i;
            List<Operand> operands =
                    test.op().format().fields().stream()
                            .map(field -> operand(test, field, turn))
                            .toList();
            asm.append(new Insn(test.op(), operands, false, null));
        }
        asm.ret();
        return asm.code().link();
    }

    /** In a chain two registers take turns, since some instructions may not overwrite a source. */
    private static Operand operand(Test test, Field field, int turn) {
        int own = test.chained() ? turn % 2 : turn;
        int step = 2 * test.lmul().registers();
        return switch (field) {
            case RD -> XReg.of(SCALARS.get(own % SCALARS.size()));
            case RS1 ->
                    test.chained() && !test.kind().isVector()
                            ? XReg.of(SCALARS.get(1 - own))
                            : XReg.A0;
            case RS2 -> XReg.A1;
            case VD -> VReg.of(own * step % 24);
            case VS2 -> VReg.of(test.chained() ? (1 - own) * step : 24);
            case VS1 -> VReg.of(28);
            default -> new Imm(0);
        };
    }
}
