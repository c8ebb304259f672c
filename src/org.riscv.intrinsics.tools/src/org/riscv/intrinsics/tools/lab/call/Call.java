package org.riscv.intrinsics.tools.lab.call;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.lab.harness.Layout;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;
import org.riscv.intrinsics.tools.lab.spec.Draw;
import org.riscv.intrinsics.tools.lab.spec.Specification;
import org.riscv.intrinsics.tools.lab.spec.Values;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One call of a routine, with its buffers placed and filled and junk in everything else. */
public final class Call {
    /** The longest input that fits an area. */
    public static final int MAX_LENGTH = Layout.AREA_BYTES - (1 << 20);

    /** Each buffer has an area of its own, and the same one in every contract. */
    private static final List<String> AREA_NAMES =
            Stream.concat(
                            Arrays.stream(Contract.values())
                                    .flatMap(contract -> contract.arguments().stream())
                                    .filter(argument -> argument.kind() != Argument.Kind.INT)
                                    .map(Argument::name),
                            Stream.of(Buffer.SCRATCH))
                    .distinct()
                    .toList();

    private static final Duration BASE_LIMIT = Duration.ofSeconds(1);
    private static final Duration LIMIT_PER_BYTE = Duration.ofNanos(20_000);

    /** For each instruction: QEMU's translation counts towards the first call. */
    private static final Duration LIMIT_TO_TRANSLATE = Duration.ofNanos(100_000);

    private final Routine routine;
    private final Specification specification;
    private final int length;
    private final Values values;
    private final Draw draw;
    private final Case source;
    private final SplittableRandom junk;
    private final Memory memory = new Memory();
    private final List<Buffer> buffers = new ArrayList<>();
    private final List<Buffer> state = new ArrayList<>();
    private final Buffer scratch;
    private final long[] registers;

    private Call(Routine routine, Values start, Draw draw, Case source, int step) {
        Kernel kernel = routine.kernel().kernel();
        this.routine = routine;
        this.specification = Specification.of(kernel.contract());
        this.length = source.steps().get(step).length();
        this.values = specification.arguments(start, draw, length, kernel.keySchedule());
        this.draw = draw;
        this.source = source;
        junk = new SplittableRandom(source.content().seed() + step + 1);
        registers = junk.longs(32).toArray();
        registers[0] = 0;
        int number = XReg.A0.number();
        for (Argument argument : kernel.contract().arguments()) {
            registers[number++] =
                    argument.kind() == Argument.Kind.INT
                            ? widened(values.integer(argument.name()))
                            : place(argument).address();
        }
        scratch =
                new Buffer(
                        Buffer.SCRATCH,
                        allocate(Buffer.SCRATCH, routine.stackBytes(), 0),
                        routine.stackBytes(),
                        true);
        registers[XReg.SP.number()] = routine.isTraced() ? scratch.end() : scratch.address();
    }

    /** Adds the calls of a case to a script. */
    public static List<Call> plan(Case source, List<Routine> routines, Script script) {
        Draw draw = new Draw(source.content());
        Values start =
                Specification.of(routines.getFirst().kernel().kernel().contract())
                        .start(draw, source.totalLength());
        Set<String> stored = new HashSet<>();
        List<Call> calls = new ArrayList<>();
        for (Case.Step step : source.steps()) {
            Call call = new Call(routines.get(step.routine()), start, draw, source, calls.size());
            call.memory.store(
                    script,
                    call.state.stream().filter(buffer -> !stored.add(buffer.name())).toList());
            script.call(call.routine, call.registers, call.junk, call.limit());
            call.memory.fetch(script);
            calls.add(call);
        }
        return calls;
    }

    public Routine routine() {
        return routine;
    }

    /** Whether the kernel promises constant time. */
    public boolean isConstantTime() {
        return routine.kernel().kernel().isConstantTime();
    }

    /** The case that it is part of. */
    public Case source() {
        return source;
    }

    public Specification specification() {
        return specification;
    }

    /** The memory before the call. State is as it was at the start of the case. */
    public Memory memory() {
        return memory;
    }

    /** The buffers that are arguments. */
    public List<Buffer> buffers() {
        return buffers;
    }

    /** The buffers that pass from call to call. */
    public List<Buffer> state() {
        return state;
    }

    public Buffer scratch() {
        return scratch;
    }

    /** What a register holds before the call. */
    public long register(int number) {
        return registers[number];
    }

    /** All that the routine may touch: arguments, stack and tables. */
    public List<Buffer> reachable() {
        List<Buffer> all = new ArrayList<>(buffers);
        all.add(scratch);
        routine.tables()
                .forEach(
                        (table, address) ->
                                all.add(new Buffer(table.name(), address, table.size(), false)));
        return all;
    }

    /** The arguments, with buffers as they are in that memory. */
    public Values valuesIn(Memory contents) {
        Values read = values.copy();
        buffers.forEach(buffer -> read.put(buffer.name(), contents.read(buffer)));
        return read;
    }

    /** What the reference makes of the arguments in that memory. */
    public Values expected(Memory before) {
        Values expected = valuesIn(before);
        specification.apply(expected, draw);
        return expected;
    }

    /** Names an address by the nearest buffer. */
    public String describe(long address) {
        Buffer nearest =
                reachable().stream()
                        .min(
                                Comparator.comparingLong(
                                                (Buffer buffer) -> buffer.distanceTo(address))
                                        .thenComparing(buffer -> !buffer.writable()))
                        .orElseThrow();
        long index = address - nearest.address();
        if (Math.abs(index) > Layout.AREA_BYTES) {
            return "address %#x, far from any buffer".formatted(address);
        }
        String outside =
                nearest.holds(address, 1) ? "" : ", outside its " + nearest.length() + " bytes";
        return nearest.name() + "[" + index + "]" + outside;
    }

    private Duration limit() {
        return BASE_LIMIT
                .plus(LIMIT_PER_BYTE.multipliedBy(length))
                .plus(LIMIT_TO_TRANSLATE.multipliedBy(routine.binary().instructions().size()));
    }

    /** An int in a register whose upper half is its sign, zero or junk. */
    private long widened(int value) {
        long upper = junk.nextLong() << Integer.SIZE;
        return switch (junk.nextInt(4)) {
            case 0 -> value;
            case 1 -> Integer.toUnsignedLong(value);
            default -> Integer.toUnsignedLong(value) | upper;
        };
    }

    private Buffer place(Argument argument) {
        String name = argument.name();
        byte[] bytes = values.bytes(name);
        Placement placement = source.placement();
        long address;
        if (placement.overlaps() && name.equals("out")) {
            address = buffers.getLast().address() - placement.lead();
        } else if (placement.overlaps() && name.equals("in")) {
            int before = Math.max(placement.lead(), 0);
            address =
                    before
                            + allocate(
                                    name,
                                    bytes.length + Math.abs(placement.lead()),
                                    placement.inOffset() - before);
        } else {
            address = allocate(name, bytes.length, offsetOf(name, bytes.length));
        }
        Buffer buffer =
                new Buffer(name, address, bytes.length, argument.kind() == Argument.Kind.OUTPUT);
        if (specification.isState(argument)) {
            state.add(buffer);
        }
        if (specification.isState(argument) || !buffer.writable()) {
            memory.write(buffer, bytes);
        }
        buffers.add(buffer);
        return buffer;
    }

    private int offsetOf(String name, int length) {
        Placement placement = source.placement();
        if (name.equals("in") || name.equals("data")) {
            return placement.inOffset();
        }
        if (name.equals("out")) {
            return placement.outOffset();
        }
        if (placement.skewed()) {
            return new SplittableRandom(source.content().seed() + name.hashCode()).nextInt()
                    & -specification.alignment(name);
        }
        return placement.atEnd() ? -length : 0;
    }

    /** Finds room as near to a guard page as the offset allows, and fills it with junk. */
    private long allocate(String name, int length, int offset) {
        long area = Layout.area(AREA_NAMES.indexOf(name));
        long last = area + Layout.AREA_BYTES - length;
        long address =
                source.placement().atEnd()
                        ? last - Math.floorMod(last - offset, Placement.ALIGNMENT)
                        : area + Math.floorMod(offset, Placement.ALIGNMENT);
        memory.surround(area, address, address + length, junk);
        return address;
    }
}
