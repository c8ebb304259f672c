package org.riscv.intrinsics.tools.lab.foreign;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.lab.Workloads;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.guest.Caller;
import org.riscv.intrinsics.tools.guest.Functions;
import org.riscv.intrinsics.tools.guest.Invocation;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.trace.Stepper;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Traces calls of other people's code, all in one process. */
public final class Tracing {
    private final ForeignCode code;
    private final Map<String, byte[]> functions = new HashMap<>();
    private final Binary forwarder = forwarder();
    private int offset;
    private boolean timed;

    /** Calls in the notation of {@code --call}, of which the last is traced. */
    public record Job(String calls, int size) {
        public Job {
            parse(calls);
        }
    }

    /**
     * What the last call of a job did, when it was made for the second time.
     *
     * @param nanos NaN unless it was timed
     */
    public record Result(Trace trace, double nanos) {}

    public Tracing(ForeignCode code) {
        this.code = code;
        functions.put(Caller.FORWARDER, forwarder.bytes());
    }

    public static List<Invocation> parse(String calls) {
        try {
            return Invocation.parse(calls);
        } catch (IllegalArgumentException e) {
            throw new ToolException(Excerpt.of(String.valueOf(e.getMessage())), e);
        }
    }

    /** Moves the buffers {@code in} and {@code out} off their alignment. */
    public Tracing atOffset(int bytes) {
        offset = bytes;
        return this;
    }

    /** Adds a function that the calls may name. */
    public Tracing with(String name, Binary function) {
        functions.put(name, function.bytes());
        return this;
    }

    /** Reads the clock too, which means something only on a board. */
    public Tracing timed(boolean isTimed) {
        timed = isTimed;
        return this;
    }

    public List<Result> run(List<Job> jobs) throws IOException {
        try (TempFolder scratch = TempFolder.create("calls")) {
            Path folder = scratch.folder();
            Files.write(new Results(folder).stepper(), Stepper.machineCode());
            for (Map.Entry<String, byte[]> function : functions.entrySet()) {
                Files.write(
                        folder.resolve(function.getKey() + Functions.CODE_SUFFIX),
                        function.getValue());
            }
            for (int i = 0; i < jobs.size(); i++) {
                Files.writeString(
                        folder.resolve(i + ".job"),
                        jobs.get(i).size() + "\n" + jobs.get(i).calls());
            }
            List<String> symbols =
                    Invocation.symbols(
                            jobs.stream().flatMap(job -> parse(job.calls()).stream()).toList());
            List<String> options =
                    List.of(
                            "-D" + Workloads.OFFSET_PROPERTY + "=" + offset,
                            "-D" + Caller.TIMED + "=" + timed);
            ForeignCode.run(code.guest(Caller.class, symbols, options).in(folder));
            List<Result> results = new ArrayList<>();
            for (int i = 0; i < jobs.size(); i++) {
                results.add(result(folder.resolve(i + ".trace"), folder.resolve(i + ".nanos")));
            }
            return results;
        }
    }

    private Result result(Path trace, Path nanos) throws IOException {
        Trace all = new Trace(ByteBuffer.wrap(Files.readAllBytes(trace)));
        long start = all.pc(0);
        long end = start + forwarder.bytes().length;
        return new Result(
                all.without(pc -> pc >= start && pc < end),
                Files.exists(nanos) ? Double.parseDouble(Files.readString(nanos)) : Double.NaN);
    }

    private static Binary forwarder() {
        Assembler asm = new Assembler(Cpu.parse("rv64gc"));
        int first = 0;
        int next = Long.BYTES;
        int times = 2 * Long.BYTES;
        KernelCode.enterFrame(asm);
        asm.addi(XReg.SP, XReg.SP, -4 * Long.BYTES);
        asm.ld(XReg.T2, XReg.A0, 0);
        asm.addi(XReg.A0, XReg.A0, Long.BYTES);
        asm.sd(XReg.A0, XReg.SP, first);
        Label again = asm.here("again");
        asm.sd(XReg.T2, XReg.SP, times);
        asm.ld(XReg.T0, XReg.SP, first);
        asm.ld(XReg.T1, XReg.T0, 0);
        Label call = asm.here("call");
        for (int i = 0; i < Invocation.MAX_ARGUMENTS; i++) {
            asm.ld(XReg.of(XReg.A0.number() + i), XReg.T0, (1 + i) * Long.BYTES);
        }
        asm.addi(XReg.T0, XReg.T0, (1 + Invocation.MAX_ARGUMENTS) * Long.BYTES);
        asm.sd(XReg.T0, XReg.SP, next);
        asm.jalr(XReg.RA, XReg.T1, 0);
        asm.ld(XReg.T0, XReg.SP, next);
        asm.ld(XReg.T1, XReg.T0, 0);
        asm.bnez(XReg.T1, call);
        asm.ld(XReg.T2, XReg.SP, times);
        asm.addi(XReg.T2, XReg.T2, -1);
        asm.bnez(XReg.T2, again);
        KernelCode.leaveFrame(asm);
        asm.ret();
        return asm.code().link();
    }
}
