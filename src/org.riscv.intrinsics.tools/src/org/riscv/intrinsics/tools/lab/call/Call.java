package org.riscv.intrinsics.tools.lab.call;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;
import org.riscv.intrinsics.tools.lab.harness.Layout;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** One call of a routine, with its buffers placed and filled and junk in everything else. */
public final class Call {
    /** The longest input that fits an area. */
    public static final int MAX_LENGTH = Layout.AREA_BYTES - (1 << 20);

    /** Where in its array the data of a stub starts, for one that is told. */
    private static final int ARRAY_OFFSET = 37;

    private static final Duration BASE_LIMIT = Duration.ofSeconds(1);
    private static final Duration LIMIT_PER_BYTE = Duration.ofNanos(20_000);

    /** For each instruction: QEMU's translation counts towards the first call. */
    private static final Duration LIMIT_TO_TRANSLATE = Duration.ofNanos(100_000);

    private final Routine routine;
    private final Reference reference;
    private final Contract contract;
    private final int length;
    private final Values values;
    private final Draw draw;
    private final Case source;
    private final SplittableRandom junk;
    private final Memory memory = new Memory();
    private final Map<Argument, Buffer> buffers = new LinkedHashMap<>();

    /** What a stub may touch besides: the length before an array, and its thread. */
    private final List<Buffer> extras = new ArrayList<>();

    /** Each buffer has an area of its own, and the same one in every call of a case. */
    private final List<Object> areas;

    private final Buffer scratch;
    private final long[] registers;

    private Call(
            Routine routine, Values start, Draw draw, Case source, int step, List<Object> areas) {
        Kernel kernel = routine.kernel().kernel();
        this.routine = routine;
        this.contract = kernel.contract();
        this.reference = Reference.of(contract);
        int asked = source.steps().get(step).length();
        this.values = reference.arguments(start, draw, asked, kernel.dialect());
        this.length = contract.hasLength() ? values.integer(Argument.LENGTH) : asked;
        this.draw = draw;
        this.source = source;
        this.areas = areas;
        junk = new SplittableRandom(source.content().seed() + step + 1);
        registers = junk.longs(32).toArray();
        registers[0] = 0;
        contract.arguments().stream()
                .filter(Argument::isBuffer)
                .sorted(Comparator.comparing(one -> one.overlap() != Argument.Overlap.NONE))
                .forEach(this::place);
        routine.binding().ifPresentOrElse(this::passAsC2, this::passAsContract);
        int stack = routine.stackBytes();
        scratch = new Buffer(Buffer.SCRATCH, allocate(Buffer.SCRATCH, stack, 0), stack, true);
        registers[XReg.SP.number()] = routine.isTraced() ? scratch.end() : scratch.address();
    }

    /** Adds the calls of a case to a script. */
    public static List<Call> plan(Case source, List<Routine> routines, Script script) {
        Draw draw = new Draw(source.content());
        Values start = new Values();
        for (Routine routine : routines) {
            Reference reference = Reference.of(routine.kernel().kernel().contract());
            start.addMissing(reference.start(draw, source.totalLength()));
        }
        List<Object> areas = new ArrayList<>();
        Set<Buffer> stored = new HashSet<>();
        List<Call> calls = new ArrayList<>();
        for (Case.Step step : source.steps()) {
            Routine routine = routines.get(step.routine());
            Call call = new Call(routine, start, draw, source, calls.size(), areas);
            List<Buffer> kept = call.state().stream().filter(one -> !stored.add(one)).toList();
            call.memory.store(script, kept);
            script.call(call.routine, call.registers, call.junk, call.limit());
            call.memory.fetch(script);
            calls.add(call);
        }
        return calls;
    }

    private void passAsContract() {
        for (Argument argument : contract.arguments()) {
            boolean isInt = !argument.isBuffer() && argument.width() == Argument.Width.INT;
            registers[contract.registerOf(argument).number()] =
                    isInt ? widened(values.integer(argument)) : valueOf(argument);
        }
    }

    /** What C2 works out from the call of the JDK's method, in the order in which it passes it. */
    private void passAsC2(Binding binding) {
        Length rule = binding.length();
        if (rule.block() != null) {
            rule = rule.inBlocksOf(values.integer(rule.block()));
        }
        int number = XReg.A0.number();
        for (Binding.Passed passed : binding.passedToStub()) {
            Argument argument = passed.argument();
            String parameter = passed.source().parameter();
            if (!rule.isConstant() && parameter.equals(rule.parameter())) {
                int offset = argument == Argument.LENGTH ? 0 : ARRAY_OFFSET;
                registers[number] =
                        (long) rule.parameterFor(length, offset) + junk.nextInt(rule.slack() + 1);
            } else if (contract.arguments().contains(argument)) {
                registers[number] = valueOf(argument);
            } else if (binding.offsets().contains(parameter)) {
                registers[number] = ARRAY_OFFSET;
            } else if (binding.choice().filter(one -> one.selector() == argument).isPresent()) {
                registers[number] = valueOf(binding.selected(contract));
            }
            number++;
        }
        lengthsToFind()
                .forEach(
                        (array, count) ->
                                addExtra(
                                        new Buffer(
                                                count.name(),
                                                valueOf(array) - Integer.BYTES,
                                                Integer.BYTES,
                                                false),
                                        values.bytes(count)));
        if (binding.readsOffHeap()) {
            long thread = allocate("thread", 1, 0);
            addExtra(new Buffer("thread", thread, 1, true), new byte[1]);
            registers[FaultGuard.THREAD.number()] = thread;
        }
    }

    /** By buffer, the arguments that a stub reads from before that buffer's array. */
    private Map<Argument, Argument> lengthsToFind() {
        return routine.binding().map(Call::lengthsToFind).orElse(Map.of());
    }

    /** The same, for any stub. */
    public static Map<Argument, Argument> lengthsToFind(Binding binding) {
        return binding.passed().stream()
                .filter(
                        one ->
                                !binding.passedToStub().contains(one)
                                        && one.argument() != Argument.LENGTH)
                .map(Binding.Passed::argument)
                .collect(Collectors.toMap(binding::measuredBy, count -> count));
    }

    private void addExtra(Buffer buffer, byte[] bytes) {
        extras.add(buffer);
        memory.write(buffer, bytes);
    }

    private long valueOf(Argument argument) {
        if (argument.isBuffer()) {
            return addressOf(argument) - bytesBefore(argument);
        }
        return argument.width() == Argument.Width.INT
                ? values.integer(argument)
                : values.longs(argument)[0];
    }

    private long addressOf(Argument buffer) {
        return Objects.requireNonNull(buffers.get(buffer)).address();
    }

    private int bytesBefore(Argument buffer) {
        return values.of(buffer.start()) * buffer.width().bytes();
    }

    /** What the routine must leave in a0, once the reference has been applied. */
    public Optional<Integer> result(Values expected) {
        if (contract.returnsInt()) {
            return Optional.of(expected.integer(Values.RESULT));
        }
        return routine.binding()
                .filter(Binding::returnsLength)
                .map(binding -> length + (binding.length().isRelative() ? ARRAY_OFFSET : 0))
                .or(
                        () ->
                                routine.binding()
                                        .flatMap(Binding::result)
                                        .filter(given -> given.kind() == Source.Kind.CONSTANT)
                                        .map(Source::constant));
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

    public Reference reference() {
        return reference;
    }

    /** The memory before the call. State is as it was at the start of the case. */
    public Memory memory() {
        return memory;
    }

    /** The buffers that are arguments. */
    public Map<Argument, Buffer> buffers() {
        return buffers;
    }

    /** The buffers that pass from call to call. */
    public List<Buffer> state() {
        return buffers.keySet().stream()
                .filter(argument -> argument.role() == Argument.Role.STATE)
                .map(buffers::get)
                .toList();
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
        List<Buffer> all = new ArrayList<>(buffers.values());
        all.addAll(extras);
        all.add(scratch);
        routine.tables()
                .forEach((table, at) -> all.add(new Buffer(table.name(), at, table.size(), false)));
        return all;
    }

    /** The arguments, with buffers as they are in that memory. */
    public Values valuesIn(Memory contents) {
        Values read = values.copy();
        buffers.forEach((argument, buffer) -> read.put(argument, contents.read(buffer)));
        return read;
    }

    /** What the reference makes of the arguments in that memory. */
    public Values expected(Memory before) {
        Values expected = valuesIn(before);
        reference.apply(expected, draw);
        return expected;
    }

    /** Names an address by the nearest buffer. */
    public String describe(long address) {
        Comparator<Buffer> distance = Comparator.comparingLong(one -> one.distanceTo(address));
        Buffer nearest =
                Collections.min(reachable(), distance.thenComparing(one -> !one.writable()));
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

    /** The data comes before any output that may overlap it. */
    private void place(Argument argument) {
        byte[] bytes = values.bytes(argument);
        Placement placement = source.placement();
        long address;
        if (placement.overlaps() && argument.overlap() != Argument.Overlap.NONE) {
            address = addressOf(contract.find(Argument.Role.DATA).orElseThrow()) - placement.lead();
        } else if (placement.overlaps() && argument.role() == Argument.Role.DATA) {
            int before = Math.max(placement.lead(), 0);
            int both = bytes.length + Math.abs(placement.lead());
            address =
                    before
                            + allocate(
                                    argument,
                                    both,
                                    (placement.inOffset() & -argument.alignment()) - before);
        } else if (lengthsToFind().containsKey(argument)) {
            int head = Integer.BYTES + bytesBefore(argument);
            int whole = head + bytes.length;
            address = head + allocate(argument, whole, offsetOf(argument, whole) & -Integer.BYTES);
        } else {
            address = allocate(argument, bytes.length, offsetOf(argument, bytes.length));
        }
        Buffer buffer = new Buffer(argument.name(), address, bytes.length, argument.isWritten());
        if (argument.role() != Argument.Role.OUTPUT) {
            memory.write(buffer, bytes);
        }
        buffers.put(argument, buffer);
    }

    private int offsetOf(Argument argument, int bytes) {
        Placement placement = source.placement();
        if (argument.alignment() == 1 && argument.role() == Argument.Role.DATA) {
            return placement.inOffset();
        }
        if (argument.alignment() == 1 && argument.role() == Argument.Role.OUTPUT) {
            return placement.outOffset();
        }
        if (placement.skewed()) {
            long seed = source.content().seed() + argument.name().hashCode();
            return new SplittableRandom(seed).nextInt() & -argument.alignment();
        }
        return placement.atEnd() ? -bytes : 0;
    }

    /** Finds room as near to a guard page as the offset allows, and fills it with junk. */
    private long allocate(Object owner, int length, int offset) {
        if (!areas.contains(owner)) {
            areas.add(owner);
        }
        long area = Layout.area(areas.indexOf(owner));
        long last = area + Layout.AREA_BYTES - length;
        long address =
                source.placement().atEnd()
                        ? last - Math.floorMod(last - offset, Placement.ALIGNMENT)
                        : area + Math.floorMod(offset, Placement.ALIGNMENT);
        memory.surround(area, address, address + length, junk);
        return address;
    }
}
