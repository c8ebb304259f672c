package org.riscv.intrinsics.jit;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** For each type of parameter, the values at which code tends to go wrong. */
final class EdgeValues {
    private static final List<Object> INTS =
            List.of(
                    0,
                    1,
                    -1,
                    2,
                    7,
                    31,
                    32,
                    33,
                    255,
                    -128,
                    0x8000,
                    2047,
                    -2049,
                    0x12345678,
                    0x9abcdef0,
                    Integer.MAX_VALUE,
                    Integer.MIN_VALUE);
    private static final List<Object> LONGS =
            List.of(
                    0L,
                    1L,
                    -1L,
                    2L,
                    63L,
                    64L,
                    -7L,
                    0x7fffffffL,
                    0x80000000L,
                    0xffffffffL,
                    1L << 32,
                    0x0123456789abcdefL,
                    0xfedcba9876543210L,
                    (1L << 53) + 1,
                    Long.MAX_VALUE,
                    Long.MIN_VALUE);
    private static final List<Object> DOUBLES =
            List.of(
                    0.0,
                    -0.0,
                    1.0,
                    -1.5,
                    0.1,
                    2.5,
                    -0.5,
                    Math.nextDown(0.5),
                    0x1p52 + 1,
                    3e9,
                    -3e9,
                    1e19,
                    -1e19,
                    Double.MIN_VALUE,
                    Double.MAX_VALUE,
                    Double.POSITIVE_INFINITY,
                    Double.NEGATIVE_INFINITY,
                    Double.NaN);
    private static final List<Object> OBJECTS =
            Arrays.asList(
                    null,
                    "text",
                    "\u20ac1",
                    5,
                    5L,
                    2.5,
                    new int[] {1, 2},
                    new String[] {"a"},
                    new Object[] {1},
                    List.of(1, 2, 3),
                    Set.of());

    private EdgeValues() {}

    private static List<Object> of(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "boolean" -> List.of(false, true);
            case "byte" -> List.of((byte) 0, (byte) 1, (byte) -1, Byte.MAX_VALUE, Byte.MIN_VALUE);
            case "int" -> INTS;
            case "long" -> LONGS;
            case "double" -> DOUBLES;
            case "float" ->
                    DOUBLES.stream().<Object>map(value -> ((Double) value).floatValue()).toList();
            case "int[]" ->
                    Arrays.asList(
                            null, new int[0], new int[] {-1}, new Random(1).ints(37).toArray());
            case "String" ->
                    Arrays.asList(
                            null,
                            "",
                            "a",
                            "abcdefghijklmnopq",
                            "abcdefghijklmnopr",
                            "caf\u00e9",
                            "\u20ac uro");
            case "Object" -> OBJECTS;
            default ->
                    throw new AssertionError(
                            "give the arguments: there are no edge values of " + type);
        };
    }

    static List<Object[]> combinations(Class<?>[] types) {
        List<Object[]> all = List.<Object[]>of(new Object[types.length]);
        for (int i = 0; i < types.length; i++) {
            List<Object[]> longer = new ArrayList<>();
            for (Object[] start : all) {
                for (Object value : of(types[i])) {
                    longer.add(start.clone());
                    longer.getLast()[i] = value;
                }
            }
            all = longer;
        }
        return all;
    }

    /** Copies arrays, at every depth, so that a method may change them. */
    static Object copy(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        Object copy = Array.newInstance(value.getClass().componentType(), Array.getLength(value));
        for (int i = 0; i < Array.getLength(value); i++) {
            Array.set(copy, i, copy(Array.get(value, i)));
        }
        return copy;
    }
}
