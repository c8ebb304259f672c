package org.riscv.intrinsics.lab;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Extent;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The arguments and result of one call, each as the little-endian bytes that a kernel sees. */
public final class Values {
    /** The {@code int} that a kernel returns. */
    public static final Argument RESULT = Argument.value("result", Argument.Width.INT);

    private final Map<Argument, byte[]> values = new HashMap<>();

    /** A copy that shares the arrays; nobody writes into those. */
    public Values copy() {
        Values copy = new Values();
        copy.addMissing(this);
        return copy;
    }

    public void addMissing(Values other) {
        other.values.forEach(values::putIfAbsent);
    }

    public byte[] bytes(Argument argument) {
        return requireNonNull(values.get(argument), argument.name());
    }

    public int integer(Argument argument) {
        return view(argument).getInt();
    }

    public int of(Extent extent) {
        long terms =
                extent.added().stream().mapToLong(this::integer).sum()
                        - extent.taken().stream().mapToLong(this::integer).sum();
        return (int) (terms * extent.times() / extent.over()) + extent.constant();
    }

    /** The elements of an array of {@code int} or {@code short}. */
    public int[] ints(Argument argument) {
        if (argument.width() == Argument.Width.SHORT) {
            ByteBuffer shorts = view(argument);
            return IntStream.range(0, shorts.capacity() / Short.BYTES)
                    .map(i -> shorts.getShort(i * Short.BYTES))
                    .toArray();
        }
        int[] elements = new int[bytes(argument).length / Integer.BYTES];
        view(argument).asIntBuffer().get(elements);
        return elements;
    }

    public long[] longs(Argument argument) {
        long[] elements = new long[bytes(argument).length / Long.BYTES];
        view(argument).asLongBuffer().get(elements);
        return elements;
    }

    public void put(Argument argument, byte[] bytes) {
        values.put(argument, bytes);
    }

    public void putInts(Argument argument, int... elements) {
        if (argument.width() == Argument.Width.SHORT) {
            put(argument, new byte[elements.length * Short.BYTES]);
            ByteBuffer shorts = view(argument);
            Arrays.stream(elements).forEach(element -> shorts.putShort((short) element));
            return;
        }
        put(argument, new byte[elements.length * Integer.BYTES]);
        view(argument).asIntBuffer().put(elements);
    }

    public void putLongs(Argument argument, long... elements) {
        put(argument, new byte[elements.length * Long.BYTES]);
        view(argument).asLongBuffer().put(elements);
    }

    /** Takes over a buffer's bytes from {@code start} on, where the contract leaves them open. */
    public void adopt(Values other, Argument argument, int start) {
        byte[] merged = other.bytes(argument).clone();
        System.arraycopy(bytes(argument), 0, merged, 0, start);
        put(argument, merged);
    }

    private ByteBuffer view(Argument argument) {
        return ByteBuffer.wrap(bytes(argument)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
