package org.riscv.intrinsics.kernel;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** An assembler that also knows a kernel's arguments, result, scratch memory and parameters. */
public final class KernelAssembler extends Assembler {
    /** Stubs don't probe the stack, so their frames must stay well inside HotSpot's shadow zone. */
    public static final int MAX_SCRATCH_BYTES = 8192;

    /** How the comment starts that gives the offsets of some scratch memory. */
    public static final String SCRATCH_NOTE = "scratch memory from ";

    private static final int STACK_ALIGNMENT = 16;

    private final Contract contract;
    private final Map<String, Integer> settings;
    private final Map<String, XReg> arguments = new LinkedHashMap<>();
    private final Map<String, Parameter> parameters = new LinkedHashMap<>();
    private final boolean isFallback;
    private final List<ScheduledCode> schedules = new ArrayList<>();
    private @Nullable Region region;
    private int scratchBytes;
    private int mostScratchBytes;
    private boolean servesAnyVlen;
    private boolean hasResult;

    KernelAssembler(
            Contract contract,
            Cpu cpu,
            Map<String, Integer> settings,
            boolean keepOrigins,
            boolean isFallback) {
        super(cpu, keepOrigins);
        this.contract = contract;
        this.settings = settings;
        this.isFallback = isFallback;
        for (Argument argument : contract.arguments()) {
            XReg register = pool().take(contract.registerOf(argument), argument.name());
            arguments.put(argument.name(), register);
            if (!argument.isBuffer() && argument.width() == Argument.Width.INT) {
                sextW(register, register);
            }
        }
    }

    /**
     * The register of an argument, with an int sign-extended. The kernel may overwrite or free it.
     */
    public XReg argument(String name) {
        XReg register = arguments.get(name);
        if (register == null) {
            throw new AssemblyException(
                    contract + " has no argument " + name + ", only " + arguments.keySet());
        }
        return register;
    }

    /** Returns the low 32 bits of {@code value}. It overwrites a0, so it comes last on its path. */
    public void result(XReg value) {
        sextW(XReg.A0, value);
        hasResult = true;
    }

    /**
     * Reserves stack memory, aligned to 16 bytes, and gives its offset from sp. A kernel must not
     * move sp, and must overwrite whatever secret it has put there.
     */
    public int scratch(int bytes) {
        int offset = scratchBytes;
        scratchBytes += (bytes + STACK_ALIGNMENT - 1) & -STACK_ALIGNMENT;
        if (bytes < 0 || scratchBytes > MAX_SCRATCH_BYTES) {
            throw new AssemblyException(
                    "scratch memory must be from 0 to "
                            + MAX_SCRATCH_BYTES
                            + " bytes, not "
                            + scratchBytes);
        }
        mostScratchBytes = Math.max(mostScratchBytes, scratchBytes);
        if (bytes > 0) {
            comment(SCRATCH_NOTE + offset + " to " + scratchBytes);
        }
        return offset;
    }

    /** Gives back all that {@link #scratch} has reserved, for a path that needs none of it. */
    public void reuseScratch() {
        scratchBytes = 0;
    }

    /**
     * Declares a parameter for {@code rvi tune} to sweep, and gives its value: {@code usual} unless
     * set.
     */
    public int parameter(String name, int usual, int... candidates) {
        Set<Integer> values = new TreeSet<>(List.of(usual));
        for (int candidate : candidates) {
            values.add(candidate);
        }
        int value = settings.getOrDefault(name, usual);
        parameters.put(name, new Parameter(name, value, List.copyOf(values)));
        return value;
    }

    /**
     * Branches if this core's VLEN is not that of {@link #cpu}. The kernel then gets no {@linkplain
     * Kernel#fallback fallback}: all the code that another VLEN can reach must be right there. It
     * needs two free registers, and changes vl and vtype.
     */
    public void branchIfOtherVlen(Label other) {
        XReg found = pool().x("vlenb");
        XReg expected = pool().x("ownVlenb");
        VlenGuard.branchIfOther(this, found, expected, other);
        pool().free(found, expected);
        declareRightAtAnyVlen();
    }

    /** Says that the code needs no {@linkplain Kernel#fallback fallback}. */
    public void declareRightAtAnyVlen() {
        servesAnyVlen = true;
    }

    /** Whether this is a {@linkplain Kernel#fallback fallback}, which must be right at any VLEN. */
    public boolean isFallback() {
        return isFallback;
    }

    /** Opens a region, whose code is ordered for the CPU's core when it is closed. */
    public Region scheduled() {
        return open(knownType());
    }

    /** The same, where paths with different types meet. None may have a greater LMUL. */
    public Region scheduled(VType widest) {
        return open(widest);
    }

    /**
     * Opens a region that is the body of a loop.
     *
     * @param overlap how many of a turn's first instructions are scheduled with the turn before.
     *     Any but 0 takes a second copy of the body.
     */
    public Region loop(String name, int turns, int overlap) {
        Region body = new Region(this, region, knownType());
        body.repeat(name, turns, overlap);
        region = body;
        return body;
    }

    private Region open(@Nullable VType type) {
        Region opened = new Region(this, region, type);
        region = opened.outermost();
        return opened;
    }

    void end(ScheduledCode schedule) {
        region = null;
        schedules.add(schedule);
    }

    /** The core that the code is scheduled for. */
    public Core core() {
        return Core.named(cpu().core());
    }

    @Override
    protected boolean holdsBack(Item item) {
        if (region != null) {
            region.add(item);
        }
        return region != null;
    }

    @Override
    protected boolean isVirtual(Operand operand) {
        return region != null && region.isVirtual(operand);
    }

    @Override
    protected boolean startsGenerators(Class<?> type) {
        return type == Kernel.class;
    }

    boolean needsFallback() {
        return has(Extension.V) && !servesAnyVlen;
    }

    KernelCode finish(Kernel kernel) {
        if (hasResult != contract.returnsInt()) {
            throw new AssemblyException(
                    kernel + (hasResult ? " must not" : " must") + " return a result");
        }
        return new KernelCode(
                kernel,
                cpu(),
                code(),
                mostScratchBytes,
                List.copyOf(parameters.values()),
                schedules);
    }
}
