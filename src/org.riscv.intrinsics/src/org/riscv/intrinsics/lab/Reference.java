package org.riscv.intrinsics.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.BindingException;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A {@link Contract} in plain Java. Only {@link #apply} must be written: arguments are drawn by
 * their descriptions, unless some values are not allowed. An algorithm has one such class, with a
 * public constructor that takes any of its contracts.
 */
public abstract class Reference {
    private final Contract contract;

    protected Reference(Contract contract) {
        this.contract = contract;
    }

    public static Reference of(Contract contract) {
        Algorithm algorithm = Catalog.algorithmOf(contract);
        Class<?> type = algorithm.part("lab", "Reference", Reference.class).orElse(null);
        if (type == null) {
            throw new BindingException(algorithm + " has no class lab." + algorithm + "Reference");
        }
        try {
            return (Reference) type.getConstructor(Contract.class).newInstance(contract);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the reference of " + contract + " can't be made", e);
        }
    }

    public final Contract contract() {
        return contract;
    }

    /** Does to the values what a kernel must do. */
    public abstract void apply(Values call, Draw draw);

    /** Of a contract that is sized, the greatest size that is tried, in bytes. */
    public int greatestSize() {
        return longInput(Fill.RANDOM);
    }

    /** Draws what a run of calls shares. They come to {@code length} bytes. */
    public Values start(Draw draw, int length) {
        Values state = new Values();
        for (Argument argument : contract.arguments()) {
            if (argument.counter() == null && argument.span() == null) {
                int bytes = Math.max(1, argument.count()) * argument.width().bytes();
                state.put(
                        argument,
                        argument.role() == Argument.Role.SUM
                                ? draw.data(bytes)
                                : draw.secretBytes(bytes));
            }
        }
        return state;
    }

    /** The arguments of a call of a kernel of some dialect: what is shared, and fresh data. */
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = state.copy();
        call.putInts(Argument.LENGTH, length);
        for (Argument argument : contract.arguments()) {
            int bytes = length * argument.width().bytes();
            if (argument.role() == Argument.Role.DATA && argument.count() == 0) {
                call.put(argument, draw.data(bytes));
            } else if (argument.counter() == Argument.LENGTH) {
                call.put(
                        argument, argument.isWritten() ? new byte[bytes] : draw.secretBytes(bytes));
            }
        }
        return call;
    }

    /**
     * Where the contract allows several outcomes, moves {@code expected} to the one in {@code
     * actual}.
     *
     * @return what is wrong, if that outcome is not allowed
     */
    public Optional<String> reconcile(Values expected, Values actual) {
        return Optional.empty();
    }

    /** What else sets a case apart, for the report of a failure. */
    public List<String> describe(Content content) {
        return List.of();
    }

    /** How long a long input is: more for what is cheap to emulate, or puts its reductions off. */
    public int longInput(Fill fill) {
        return contract.find(Argument.Role.OUTPUT).isPresent() ? 20_000 : 150_000;
    }

    /**
     * By parameter, those objects for a call of the JDK's method that must be set up. Any other is
     * made with no arguments. The case's values are then put where the binding says that they are.
     */
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        return Map.of();
    }

    /** Calls the JDK's method, which shows whether a binding is right. */
    public @Nullable Object callJdk(
            Method method, @Nullable Object receiver, List<Object> arguments)
            throws ReflectiveOperationException {
        return method.invoke(receiver, arguments.toArray());
    }

    /** The {@link Operation} that does the same work under C2, for {@code cost --peers}. */
    public Optional<String> operation(int keyBits) {
        return Optional.empty();
    }

    /** The same work in native libraries, where no operation has it. */
    public List<Peer> peers(int keyBits) {
        return List.of();
    }

    protected static byte[] xor(byte[] left, byte[] right) {
        byte[] sum = new byte[left.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = (byte) (left[i] ^ right[i]);
        }
        return sum;
    }
}
