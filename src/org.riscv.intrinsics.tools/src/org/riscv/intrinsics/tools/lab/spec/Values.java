package org.riscv.intrinsics.tools.lab.spec;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** The arguments and result of one call, by name. Buffers hold what the kernel sees in memory. */
public final class Values {
    /** The name of the {@code int} that a kernel returns. */
    public static final String RESULT = "result";

    private final Map<String, byte[]> buffers = new HashMap<>();
    private final Map<String, Integer> integers = new HashMap<>();

    /** A copy that shares the arrays; nobody writes into those. */
    public Values copy() {
        Values copy = new Values();
        copy.buffers.putAll(buffers);
        copy.integers.putAll(integers);
        return copy;
    }

    public byte[] bytes(String name) {
        return requireNonNull(buffers.get(name), name);
    }

    public int integer(String name) {
        return requireNonNull(integers.get(name), name);
    }

    public void put(String name, byte[] bytes) {
        buffers.put(name, bytes);
    }

    public void put(String name, int value) {
        integers.put(name, value);
    }

    int[] ints(String name) {
        int[] values = new int[bytes(name).length / Integer.BYTES];
        view(name).asIntBuffer().get(values);
        return values;
    }

    long[] longs(String name) {
        long[] values = new long[bytes(name).length / Long.BYTES];
        view(name).asLongBuffer().get(values);
        return values;
    }

    void putInts(String name, int... values) {
        put(name, new byte[values.length * Integer.BYTES]);
        view(name).asIntBuffer().put(values);
    }

    void putLongs(String name, long... values) {
        put(name, new byte[values.length * Long.BYTES]);
        view(name).asLongBuffer().put(values);
    }

    /** Takes over a buffer's bytes from {@code start} on, where the contract leaves them open. */
    void adopt(Values other, String name, int start) {
        byte[] merged = other.bytes(name).clone();
        System.arraycopy(bytes(name), 0, merged, 0, start);
        put(name, merged);
    }

    private ByteBuffer view(String name) {
        return ByteBuffer.wrap(bytes(name)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
