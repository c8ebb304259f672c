package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Read-only constants, little-endian, placed at a multiple of {@link #ALIGNMENT}.
 *
 * @param elementBytes the size of the values that it was made from, for listings
 * @param definition how a reviewer would make it again, for exports
 */
public record Table(String name, int elementBytes, byte[] bytes, String definition) {
    public static final int ALIGNMENT = 64;

    public static Table ofBytes(String name, byte[] values) {
        return new Table(name, 1, values.clone(), "");
    }

    public static Table ofShorts(String name, short... values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length * Short.BYTES);
        buffer.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(values);
        return new Table(name, Short.BYTES, buffer.array(), "");
    }

    public static Table ofInts(String name, int... values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
        buffer.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
        return new Table(name, Integer.BYTES, buffer.array(), "");
    }

    public static Table ofLongs(String name, long... values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length * Long.BYTES);
        buffer.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(values);
        return new Table(name, Long.BYTES, buffer.array(), "");
    }

    public Table definedAs(String words) {
        return new Table(name, elementBytes, bytes, words);
    }

    public int size() {
        return bytes.length;
    }

    @Override
    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table
                && name.equals(table.name)
                && Arrays.equals(bytes, table.bytes);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
