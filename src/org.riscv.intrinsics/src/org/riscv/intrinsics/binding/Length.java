package org.riscv.intrinsics.binding;

/**
 * How many bytes a call of the JDK's method works on: {@code (((parameter - offset) << shift) +
 * bias) & mask}. A parameter or offset with no name is 0.
 */
public record Length(String parameter, String offset, int shift, int bias, int mask) {
    static Length of(Source source, int unit) {
        Source.Kind kind = source.kind();
        boolean lastBlock = kind == Source.Kind.LAST_BLOCK;
        return new Length(
                source.parameter(),
                source.offset(),
                kind == Source.Kind.BLOCKS ? Integer.numberOfTrailingZeros(unit) : 0,
                lastBlock ? unit : source.constant(),
                lastBlock || kind == Source.Kind.WHOLE_BLOCKS ? -unit : -1);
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
