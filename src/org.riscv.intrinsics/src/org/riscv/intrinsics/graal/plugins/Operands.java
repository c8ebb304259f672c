package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.below;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.less;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.same;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftLeft;
import static org.riscv.intrinsics.graal.plugins.Expressions.times;
import static org.riscv.intrinsics.graal.plugins.Expressions.toLong;
import static org.riscv.intrinsics.graal.plugins.Expressions.wide;

import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A binding's arguments on a fast path, each required to be what its contract promises. */
public final class Operands {
    private final FastPath path;
    private final Binding binding;
    private final ValueNode length;
    private ValueNode chunk = constant(Chunks.BYTES);
    private final Map<Argument, Source> sources = new HashMap<>();

    /** Those that are the same for every chunk. */
    private final Map<Argument, Passed> fixed = new HashMap<>();

    public Operands(FastPath path, Binding binding) {
        this.path = path;
        this.binding = binding;
        length = requireLength(binding.length());
        Contract contract = binding.contract();
        String dialect =
                path.kernels().has(contract) ? path.kernels().kernel(contract).dialect() : "";
        for (Binding.Passed passed : binding.passed(dialect)) {
            add(passed.argument(), passed.source());
        }
        if (contract.isSized()) {
            requireSpans();
        } else if (contract.overlap() == Argument.Overlap.BEHIND_DATA) {
            Source in = sourceOf(contract.find(Argument.Role.DATA).orElseThrow());
            Source out = sourceOf(contract.find(Argument.Role.OUTPUT).orElseThrow());
            path.requireOutputNotAhead(in, out, length);
            ValueNode output = path.argument(out.parameter());
            for (Argument other : contract.arguments()) {
                if (other.role() == Argument.Role.INPUT && sourceOf(other).isRange()) {
                    path.require(not(same(path.argument(sourceOf(other).parameter()), output)));
                }
            }
        }
    }

    /** Whether a requirement can fail in ordinary use. */
    static boolean isSelective(Binding binding) throws Declined {
        for (Binding.Passed passed : binding.passed()) {
            for (int step = 0; step < passed.source().path().size(); step++) {
                if (passed.source().needsClassTest(step, binding.method())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Each buffer must lie in its array. The sums are of {@code long}s, and can't overflow. */
    private void requireSpans() {
        for (Argument buffer : binding.contract().arguments()) {
            Extent span = buffer.span();
            if (span != null) {
                ValueNode start = termsOf(buffer.start());
                ValueNode count = termsOf(span);
                ValueNode room =
                        minus(
                                toLong(
                                        plus(
                                                path.length(get(buffer).value()),
                                                constant(-span.constant()))),
                                start);
                path.require(not(less(start, wide(0))));
                path.require(not(less(count, wide(0))));
                path.require(
                        not(
                                less(
                                        times(room, wide(span.over())),
                                        times(count, wide(span.times())))));
            }
        }
    }

    /** What an extent adds and takes, before it is scaled. */
    private ValueNode termsOf(Extent extent) {
        ValueNode sum = wide(0);
        for (Argument term : extent.added()) {
            sum = plus(sum, toLong(get(term).value()));
        }
        for (Argument term : extent.taken()) {
            sum = minus(sum, toLong(get(term).value()));
        }
        return sum;
    }

    private ValueNode requireBlocks(Length rule, Source size) {
        ValueNode block = follow(size, size.path().size());
        if (rule.isConstant()) {
            return block;
        }
        ValueNode before = minus(path.argument(rule.parameter()), path.argument(rule.offset()));
        path.require(not(less(before, constant(0))));
        if (!path.passesLongInputOn()) {
            chunk = minus(chunk, path.remainder(chunk, block));
        }
        return plus(minus(before, path.remainder(before, block)), block);
    }

    private ValueNode requireLength(Length rule) {
        if (rule.block() != null) {
            return requireBlocks(rule, binding.sourceOf(rule.block()));
        }
        if (rule.isConstant()) {
            return constant(rule.bias());
        }
        ValueNode given = path.argument(rule.parameter());
        if (rule.isRelative()) {
            given = minus(given, path.argument(rule.offset()));
        }
        if (rule.shift() != 0) {
            path.require(below(given, constant(1 << (Integer.SIZE - 1 - rule.shift()))));
        } else if (rule.mask() == -1 && binding.contract().unit() > 1) {
            path.requireMultiple(given, binding.contract().unit());
        }
        return and(plus(shiftLeft(given, rule.shift()), constant(rule.bias())), rule.mask());
    }

    /** Takes one more argument, for a contract other than the binding's. */
    public void add(Argument argument, Source source) {
        sources.put(argument, source);
        switch (source.kind()) {
            case RANGE ->
                    path.range(
                            path.argument(source.parameter()),
                            path.argument(source.offset()),
                            length);
            case ADDRESS -> path.require(not(less(length, constant(0))));
            case ARRAY -> {
                ValueNode array = follow(source, source.path().size());
                fixed.put(argument, path.whole(array, argument));
                if (argument.counter() != null) {
                    fixed.put(argument.counter(), Passed.value(path.length(array)));
                }
            }
            case FIELD -> fixed.put(argument, Passed.value(follow(source, source.path().size())));
            case LENGTH_OF -> {
                ValueNode less =
                        source.offset().isEmpty() ? constant(0) : path.argument(source.offset());
                fixed.put(argument, Passed.value(minus(path.length(follow(source, 0)), less)));
            }
            case CELL ->
                    fixed.put(argument, path.cell(follow(source, 0), source.path().getFirst()));
            default -> {}
        }
    }

    private ValueNode follow(Source source, int steps) {
        ValueNode value = path.argument(source.parameter());
        for (int step = 0; step < steps; step++) {
            JdkField field = source.path().get(step);
            int at = step;
            if (JdkMembers.orBailOut(() -> source.needsClassTest(at, binding.method()))) {
                path.requireClass(value, field.className());
            }
            value = path.load(value, field);
            value = field.isNested() ? path.load(value, 0, JavaKind.Object) : value;
        }
        return value;
    }

    private Source sourceOf(Argument argument) {
        return Objects.requireNonNull(sources.get(argument));
    }

    /** The bytes of the whole call. */
    public ValueNode length() {
        return length;
    }

    /** An argument for the whole call. */
    public Passed get(Argument argument) {
        return get(argument, constant(0), length);
    }

    /** A contract's arguments for the whole call. */
    public Passed[] of(Contract contract) {
        return contract.arguments().stream().map(this::get).toArray(Passed[]::new);
    }

    private Passed get(Argument argument, ValueNode done, ValueNode step) {
        Source source = sourceOf(argument);
        if (argument == Argument.LENGTH) {
            return Passed.value(step);
        }
        return switch (source.kind()) {
            case RANGE, ADDRESS -> {
                ValueNode base = path.argument(source.parameter());
                ValueNode at = plus(path.argument(source.offset()), done);
                yield source.kind() == Source.Kind.RANGE
                        ? path.element(base, at)
                        : Passed.value(plus(base, toLong(at)));
            }
            case ARRAY, CELL, ARRAY_LENGTH, FIELD, LENGTH_OF ->
                    Objects.requireNonNull(fixed.get(argument));
            default -> Passed.value(path.argument(source.parameter()));
        };
    }

    /**
     * Runs the binding's kernel, in chunks if the input may be long, and returns as the method
     * does.
     */
    void run() {
        Contract contract = binding.contract();
        MachineCode code =
                binding.readsOffHeap()
                        ? path.kernels().guarded(contract)
                        : path.kernels().code(contract);
        Length rule = binding.length();
        if (binding.mayWorkLong()) {
            ValueNode steps =
                    binding.work().stream().map(this::termsOf).reduce(wide(1), Expressions::times);
            path.require(less(steps, wide(Chunks.MOST_STEPS + 1)));
        }
        ValueNode result;
        if (rule.isConstant()) {
            result = path.run(code, of(contract));
        } else if (binding.isCutByCallers() || path.passesLongInputOn()) {
            path.requireOneChunk(length);
            result = path.run(code, of(contract));
        } else {
            boolean sums = !binding.sum().isEmpty();
            result =
                    path.inChunks(
                            length,
                            chunk,
                            sums ? path.argument(binding.sum()) : constant(0),
                            this::stateAfter,
                            (sum, done, step) -> {
                                ValueNode next = path.run(code, chunk(sum, done, step));
                                return sums ? next : sum;
                            });
        }
        if (binding.returnsLength()) {
            path.returns(rule.isRelative() ? plus(path.argument(rule.offset()), length) : length);
        } else if (contract.returnsInt()) {
            path.returns(result);
        }
        binding.result()
                .ifPresent(
                        given ->
                                path.returns(
                                        given.kind() == Source.Kind.CONSTANT
                                                ? constant(given.constant())
                                                : path.argument(given.parameter())));
    }

    private Passed[] chunk(ValueNode sum, ValueNode done, ValueNode step) {
        return binding.contract().arguments().stream()
                .map(
                        one ->
                                one.role() == Argument.Role.SUM
                                        ? Passed.value(sum)
                                        : get(one, done, step))
                .toArray(Passed[]::new);
    }

    /**
     * The state in which the interpreter would do the rest. That is the same call with the rest of
     * the input, unless it would then return too small a length.
     */
    private FrameState stateAfter(ValueNode done, ValueNode sum) {
        Length rule = binding.length();
        Map<String, ValueNode> rest = new HashMap<>();
        binding.offsets().forEach(offset -> rest.put(offset, plus(path.argument(offset), done)));
        if (!binding.sum().isEmpty()) {
            rest.put(binding.sum(), sum);
        }
        if (!rule.isRelative()) {
            ValueNode left =
                    minus(
                            path.argument(rule.parameter()),
                            Expressions.shiftRight(done, rule.shift()));
            if (binding.returnsLength()) {
                return path.stateInLoop(rest, rule.parameter(), left);
            }
            rest.put(rule.parameter(), left);
        }
        return path.stateToRedo(rest);
    }
}
