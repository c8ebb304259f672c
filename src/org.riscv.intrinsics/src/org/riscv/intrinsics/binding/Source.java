package org.riscv.intrinsics.binding;

import java.util.List;

/**
 * Where an argument comes from, in terms of the parameters of the JDK's method.
 *
 * @param offset the parameter that holds an offset, for the kinds that have one
 * @param path the fields that lead from the parameter to the value
 */
public record Source(
        Kind kind, String parameter, String offset, List<JdkField> path, int constant) {
    /** See the method of the same name. */
    public enum Kind {
        PARAMETER,
        WHOLE_BLOCKS,
        BLOCKS,
        END,
        LAST_BLOCK,
        CONSTANT,
        RANGE,
        ADDRESS,
        ARRAY,
        CELL,
        ARRAY_LENGTH,
        FIELD,
        LENGTH_OF,
        UNUSED
    }

    private static Source of(Kind kind, String parameter, String offset, JdkField... path) {
        return new Source(kind, parameter, offset, List.of(path), 0);
    }

    /** A number, as it is. */
    public static Source parameter(String name) {
        return of(Kind.PARAMETER, name, "");
    }

    /** A length in bytes, of which only whole units count. */
    public static Source wholeBlocks(String length) {
        return of(Kind.WHOLE_BLOCKS, length, "");
    }

    /** A length in the contract's units. */
    public static Source blocks(String count) {
        return of(Kind.BLOCKS, count, "");
    }

    /** The length from an offset to an end. A stub gets the difference. */
    public static Source end(String end, String offset) {
        return of(Kind.END, end, offset);
    }

    /** The length of the units from an offset on, of which the last starts at most at a limit. */
    public static Source lastBlock(String limit, String offset) {
        return of(Kind.LAST_BLOCK, limit, offset);
    }

    /** A length or a result that is always the same. */
    public static Source constant(int length) {
        return new Source(Kind.CONSTANT, "", "", List.of(), length);
    }

    /** A {@code byte[]}, from an offset on. */
    public static Source range(String array, String offset) {
        return of(Kind.RANGE, array, offset);
    }

    /** Memory outside the heap, from an offset on. It may go away during the call. */
    public static Source address(String base, String offset) {
        return of(Kind.ADDRESS, base, offset);
    }

    /**
     * A whole array: a parameter, or what its fields lead to. Where an object on the way is not of
     * the next field's class, the JDK's own code runs.
     */
    public static Source array(String parameter, JdkField... path) {
        return of(Kind.ARRAY, parameter, "", path);
    }

    /** An {@code int} field, which the kernel reads and writes through a pointer. */
    public static Source cell(String parameter, JdkField field) {
        return of(Kind.CELL, parameter, "", field);
    }

    /** The length of the array that is passed for the buffer which this argument counts. */
    public static Source arrayLength() {
        return of(Kind.ARRAY_LENGTH, "", "");
    }

    /** An {@code int} field that never changes. */
    public static Source field(String parameter, JdkField field) {
        return of(Kind.FIELD, parameter, "", field);
    }

    /** The length of an array. If the stub does not take it, its adapter finds it. */
    public static Source lengthOf(String array) {
        return lengthOf(array, "");
    }

    /** The length of an array, less a parameter. */
    public static Source lengthOf(String array, String less) {
        return of(Kind.LENGTH_OF, array, less);
    }

    /** Nothing, for a stub's parameter that no kernel needs. */
    public static Source unused() {
        return unused("");
    }

    /** The same, where the JDK's method has such a parameter too, and ignores it. */
    public static Source unused(String parameter) {
        return of(Kind.UNUSED, parameter, "");
    }

    /** Whether its offset moves on from chunk to chunk. */
    public boolean isRange() {
        return kind == Kind.RANGE || kind == Kind.ADDRESS;
    }

    /** The descriptor of what the first {@code steps} fields of the path lead to. */
    public String typeAfter(int steps, JdkMethod method) {
        if (steps == 0) {
            return method.typeOf(parameter);
        }
        JdkField field = path.get(steps - 1);
        return field.descriptor().substring(field.isNested() ? 1 : 0);
    }

    /** Whether the object in which a step of the path starts may be of another class. */
    public boolean needsClassTest(int step, JdkMethod method) throws Declined {
        return !path.get(step).isInEvery(typeAfter(step, method));
    }
}
