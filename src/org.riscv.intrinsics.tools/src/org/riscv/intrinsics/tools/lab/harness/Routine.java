package org.riscv.intrinsics.tools.lab.harness;

import static org.riscv.intrinsics.asm.XReg.GP;
import static org.riscv.intrinsics.asm.XReg.RA;
import static org.riscv.intrinsics.asm.XReg.TP;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.hotspot.StubAdapter;
import org.riscv.intrinsics.kernel.KernelCode;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A kernel as the harness runs it, in one of the forms that a JVM does. The plain form is the bare
 * body, as in a Graal LIR op. The traced form is the C function or a stub, and it keeps a log.
 */
public final class Routine {
    private final KernelCode kernel;
    private final @Nullable StubForm stub;
    private final int slot;
    private final boolean isFunction;
    private final Map<Table, Long> tables = new LinkedHashMap<>();
    private final Code code;
    private final Binary binary;
    private final @Nullable Probes probes;
    private final byte[] before;
    private final byte[] body;
    private final int stackBytes;
    private final List<XReg> preserved;

    private Routine(KernelCode kernel, int slot, boolean traced, @Nullable StubForm stub) {
        this(kernel, slot, traced, stub, traced);
    }

    private Routine(
            KernelCode kernel,
            int slot,
            boolean traced,
            @Nullable StubForm stub,
            boolean isProbed) {
        this.isFunction = traced;
        this.stub = stub;
        this.kernel = kernel;
        this.slot = slot;
        StubAdapter.Function function = stub == null ? null : stub.around(kernel);
        code = function != null ? function.code() : traced ? kernel.asFunction() : kernel.code();
        for (Table table : code.tables()) {
            tables.put(table, Layout.table(slot, tables.size()));
        }
        binary = code.link(tables);
        probes = isProbed ? new Probes(binary.instructions(), kernel.cpu()) : null;
        before = entrance(traced);
        body = probes == null ? binary.bytes() : probes.machineCode();
        List<XReg> written = kernel.code().written();
        int ownBytes = traced ? kernel.frameBytes() : kernel.scratchBytes();
        stackBytes = function == null ? ownBytes : function.frameBytes();
        Predicate<XReg> isKept =
                traced
                        ? register -> register.isCalleeSaved() || register.equals(XReg.SP)
                        : register -> !written.contains(register) && !register.equals(GP);
        preserved =
                IntStream.range(1, Monitor.REGISTERS).mapToObj(XReg::of).filter(isKept).toList();
    }

    /** Routines that are in one script need different slots, from 0 to 7. */
    public static Routine plain(KernelCode kernel, int slot) {
        return new Routine(kernel, slot, false, null);
    }

    /** See {@link #plain}. */
    public static Routine traced(KernelCode kernel, int slot) {
        return new Routine(kernel, slot, true, null);
    }

    public static Routine inStub(KernelCode kernel, StubForm stub) {
        return new Routine(kernel, 0, true, stub);
    }

    /** The binding whose stub it is, if it is one. */
    public Optional<Binding> binding() {
        return Optional.ofNullable(stub).map(StubForm::binding);
    }

    /** The same routine of the same kernel, generated anew, such as with its origins. */
    public Routine regenerated(KernelCode again) {
        return new Routine(again, slot, isTraced(), stub);
    }

    /** The same, keeping no log, so that its instructions lie one after another. */
    public Routine withoutProbes() {
        return new Routine(kernel, slot, isFunction, stub, false);
    }

    /** The address of its first instruction, or of the probe before that. */
    public long start() {
        return entry() + before.length;
    }

    public KernelCode kernel() {
        return kernel;
    }

    public boolean isTraced() {
        return isFunction;
    }

    public Code code() {
        return code;
    }

    /** The code without probes. All indexes of instructions refer to this. */
    public Binary binary() {
        return binary;
    }

    public Map<Table, Long> tables() {
        return Collections.unmodifiableMap(tables);
    }

    /**
     * The stack memory that it may use: from sp up if it is plain, and below sp if it is traced.
     */
    public int stackBytes() {
        return stackBytes;
    }

    /** The registers that a call must leave as they were, gp apart. */
    public List<XReg> preserved() {
        return preserved;
    }

    /** The index of the instruction at this address, or -1. */
    public int indexAt(long pc) {
        long offset = pc - entry() - before.length;
        if (offset < 0 || offset >= body.length) {
            return -1;
        }
        int word = (int) offset / Insn.BYTES;
        return probes == null ? word : probes.indexOfWord(word);
    }

    /** Tells a listener what the routine did in the call that left this log. */
    public void replay(ByteBuffer log, Replay.Listener listener) {
        new Replay(requireNonNull(probes), log, listener).run();
    }

    long entry() {
        return Layout.code(slot);
    }

    void addTo(Elf elf) {
        Assembler after = new Assembler(kernel.cpu());
        leave(after);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        text.writeBytes(before);
        text.writeBytes(body);
        text.writeBytes(after.code().link().bytes());
        elf.add(entry(), text.toByteArray(), Elf.READ_EXECUTE);
        tables.forEach((table, address) -> elf.add(address, table.bytes(), Elf.READ));
    }

    private byte[] entrance(boolean calls) {
        Assembler asm = new Assembler(kernel.cpu());
        for (int number = 1; number < Monitor.REGISTERS; number++) {
            if (number != GP.number() && number != TP.number()) {
                asm.ld(XReg.of(number), TP, number * Long.BYTES);
            }
        }
        asm.ld(TP, TP, TP.number() * Long.BYTES);
        if (calls) {
            Label function = asm.label("function");
            asm.jal(RA, function);
            leave(asm);
            asm.bind(function);
        }
        return asm.code().link().bytes();
    }

    private static void leave(Assembler asm) {
        for (int number = 0; number < Monitor.REGISTERS; number++) {
            asm.sd(XReg.of(number), GP, number * Long.BYTES);
        }
        asm.addi(GP, GP, Monitor.REGISTERS * Long.BYTES);
        asm.li(TP, Monitor.RESUME);
        asm.jr(TP);
    }
}
