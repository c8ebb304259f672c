package org.riscv.intrinsics.binding;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.kernel.Argument;

/**
 * How many bytes a call of the JDK's method works on: {@code (((parameter - offset) << shift) +
 * bias) & mask}. A parameter or offset with no name is 0.
 *
 * @param block the argument that gives the size of a block, if that varies. The bias then stands
 *     for that size, and the length is rounded down to a multiple of it.
 */
public record Length(
        String parameter, String offset, int shift, int bias, int mask, @Nullable Argument block) {
    static Length of(Source source, int unit, @Nullable Argument block) {
        Source.Kind kind = source.kind();
        boolean lastBlock = kind == Source.Kind.LAST_BLOCK;
        return new Length(
                source.parameter(),
                source.offset(),
                kind == Source.Kind.BLOCKS ? Integer.numberOfTrailingZeros(unit) : 0,
                lastBlock ? unit : source.constant(),
                block == null && (lastBlock || kind == Source.Kind.WHOLE_BLOCKS) ? -unit : -1,
                block);
    }

    /** The rule in a call whose blocks have this size. */
    public Length inBlocksOf(int bytes) {
        return new Length(parameter, offset, shift, bytes, mask, block);
    }

    /** By how much the parameter may exceed the least for a length. */
    public int slack() {
        return block != null && !isConstant() ? bias - 1 : ~mask;
    }

    public boolean isConstant() {
        return parameter.isEmpty();
    }

    /** Whether the parameter is a place in the array. A method then returns the place reached. */
    public boolean isRelative() {
        return !offset.isEmpty();
    }

    /** The least value of the parameter that stands for so many bytes. */
    public int parameterFor(int bytes, int offsetValue) {
        return ((bytes - bias) >> shift) + (isRelative() ? offsetValue : 0);
    }
}
