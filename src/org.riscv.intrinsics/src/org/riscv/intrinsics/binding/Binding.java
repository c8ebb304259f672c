package org.riscv.intrinsics.binding;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A method of the JDK that a contract's kernel replaces, and where each argument comes from. It is
 * set up where it is declared. From it come the Graal plugin, the stub's adapter, the ways to the
 * stub and the export.
 *
 * <p>If the method returns an {@code int} that neither the kernel nor {@link #returning} gives,
 * that is the {@link #length}.
 */
public final class Binding {
    /** An argument of the contract or a parameter of the stub, and its source. */
    public record Passed(Argument argument, Source source) {}

    /** The binding's contract runs if {@code selector} is the output, and {@code other} if not. */
    public record Choice(Argument selector, Contract other) {}

    private final Contract contract;
    private final JdkMethod method;
    private final List<Passed> passed = new ArrayList<>();
    private final Map<String, Passed> inDialects = new HashMap<>();
    private @Nullable Stub stub;
    private @Nullable Choice choice;
    private @Nullable Conversion conversion;
    private @Nullable Source result;
    private @Nullable Argument block;
    private List<Extent> work = List.of();
    private boolean checkedByCallers;
    private boolean cutByCallers;
    private volatile boolean valid;

    public Binding(Contract contract, JdkMethod method) {
        this.contract = contract;
        this.method = method;
    }

    /** Maps one argument. Those that a stub gets must come in the order in which C2 passes them. */
    public Binding pass(Argument argument, Source source) {
        passed.add(new Passed(argument, source));
        return this;
    }

    /** Maps one argument otherwise, for the kernels of a {@link Kernel#dialect}. */
    public Binding passIn(String dialect, Argument argument, Source source) {
        inDialects.put(dialect, new Passed(argument, source));
        return this;
    }

    /** Names the stub that C2 calls in the method's place. */
    public Binding through(Stub slot) {
        stub = slot;
        return this;
    }

    /** Names a contract with the same arguments, which runs if the selector is not the output. */
    public Binding orElse(Argument selector, Contract other) {
        choice = new Choice(selector, other);
        return this;
    }

    /** Names what the stub does to its arguments before the kernel can use them. */
    public Binding converting(Conversion code) {
        conversion = code;
        return this;
    }

    /** Says what the method returns: a constant, or one of its arrays. */
    public Binding returning(Source value) {
        result = value;
        return this;
    }

    /** Names the argument that gives the size of a block, in place of the contract's unit. */
    public Binding inBlocksOf(Argument size) {
        block = size;
        return this;
    }

    /**
     * For a contract that {@link Contract#isSized}, whose calls can't be cut: the product of these
     * counts its steps, of a few cycles each.
     */
    public Binding costing(Extent... factors) {
        work = List.of(factors);
        return this;
    }

    /** Says that the method's callers check its ranges, whatever other threads do meanwhile. */
    public Binding checkedByCallers() {
        checkedByCallers = true;
        return this;
    }

    /** Says that they never pass more than a chunk, so that it needs no polls of its own. */
    public Binding cutByCallers() {
        cutByCallers = true;
        return this;
    }

    public Contract contract() {
        return contract;
    }

    public List<Contract> contracts() {
        return choice == null ? List.of(contract) : List.of(contract, choice.other());
    }

    public JdkMethod method() {
        return method;
    }

    public Optional<Stub> stub() {
        return Optional.ofNullable(stub);
    }

    public Optional<Choice> choice() {
        return Optional.ofNullable(choice);
    }

    public Optional<Conversion> conversion() {
        return Optional.ofNullable(conversion);
    }

    public Optional<Source> result() {
        return Optional.ofNullable(result);
    }

    public List<Extent> work() {
        return work;
    }

    /** Whether a call may have too much {@link #work} to go without a poll. */
    public boolean mayWorkLong() {
        return !work.isEmpty() && !cutByCallers;
    }

    /** The buffer whose array's length an argument is. */
    public Argument measuredBy(Argument length) {
        Source source = sourceOf(length);
        return source.kind() == Source.Kind.LENGTH_OF
                ? bufferOf(source.parameter())
                : contract.countedBy(length).orElseThrow();
    }

    /** The argument that is passed the array of this parameter. */
    public Argument bufferOf(String parameter) {
        for (Passed one : passed) {
            if (one.source().kind() == Source.Kind.ARRAY
                    && one.source().parameter().equals(parameter)) {
                return one.argument();
            }
        }
        throw new BindingException(method.name() + " does not pass the array " + parameter);
    }

    public boolean isCheckedByCallers() {
        return checkedByCallers;
    }

    public boolean isCutByCallers() {
        return cutByCallers;
    }

    /** All that is mapped. It throws a {@link BindingException} if anything does not fit. */
    public List<Passed> passed() {
        if (!valid) {
            new BindingRules(this).apply(passed, inDialects.values());
            valid = true;
        }
        return passed;
    }

    /** The same, for the kernels of a dialect. */
    public List<Passed> passed(String dialect) {
        Passed other = inDialects.get(dialect);
        if (other == null && !dialect.isEmpty()) {
            throw new BindingException(method.name() + " passes nothing in dialect " + dialect);
        }
        List<Passed> all = new ArrayList<>();
        for (Passed one : passed()) {
            all.add(other != null && other.argument() == one.argument() ? other : one);
        }
        return all;
    }

    /** What the stub gets, in its order. Without one, all. */
    public List<Passed> passedToStub() {
        List<Passed> some = new ArrayList<>();
        for (Passed one : passed()) {
            if (stub == null || stub.parameters().contains(one.argument())) {
                some.add(one);
            }
        }
        return some;
    }

    public Source sourceOf(Argument argument) {
        for (Passed one : passed()) {
            if (one.argument() == argument) {
                return one.source();
            }
        }
        throw new BindingException(method.name() + " passes no " + argument);
    }

    /** What the selector of a {@link Choice} is the same as, in a call of one of the contracts. */
    public Argument selected(Contract chosen) {
        return chosen.find(chosen.equals(contract) ? Argument.Role.OUTPUT : Argument.Role.DATA)
                .orElseThrow();
    }

    public Length length() {
        int unit = contract.unit();
        return Length.of(
                contract.hasLength() ? sourceOf(Argument.LENGTH) : Source.constant(unit),
                unit,
                block);
    }

    /** The parameters that move on from chunk to chunk. */
    public Set<String> offsets() {
        Set<String> offsets = new LinkedHashSet<>();
        for (Passed one : passed()) {
            if (one.source().isRange()) {
                offsets.add(one.source().offset());
            }
        }
        return offsets;
    }

    /** The parameter that the result of one chunk replaces for the next, or nothing. */
    public String sum() {
        Optional<Argument> sum = contract.find(Argument.Role.SUM);
        return sum.isPresent() ? sourceOf(sum.get()).parameter() : "";
    }

    public boolean returnsLength() {
        return method.returnsInt() && !contract.returnsInt() && result == null;
    }

    /** Whether its data may be a direct buffer's, whose memory can go away. */
    public boolean readsOffHeap() {
        for (Passed one : passed()) {
            if (one.source().kind() == Source.Kind.ADDRESS) {
                return true;
            }
        }
        return false;
    }

    /** The kernels that a CPU picks for the stub, one for each contract, or none. */
    public List<Kernel> stubKernels(Cpu cpu) {
        List<Kernel> kernels = new ArrayList<>();
        for (Contract each : contracts()) {
            Optional<Kernel> kernel = each.pick(cpu, true);
            if (kernel.isEmpty()) {
                return List.of();
            }
            kernels.add(kernel.get());
        }
        return List.copyOf(kernels);
    }
}
