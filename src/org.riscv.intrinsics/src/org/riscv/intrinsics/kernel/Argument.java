package org.riscv.intrinsics.kernel;

import org.jspecify.annotations.Nullable;

/**
 * An argument of a {@link Contract}, with all that a kernel may assume of it. It is set up once,
 * where it is declared, and contracts that share it work on the same thing.
 */
public final class Argument {
    /** How many elements the data has: a multiple of the contract's unit, and perhaps 0. */
    public static final Argument LENGTH = value("length", Width.INT).is(Secrecy.PUBLIC);

    /** What it is to the kernel. */
    public enum Role {
        /** A number. Above an {@code int}, the register holds junk. */
        VALUE,
        /** An {@code int} that the kernel's result replaces. */
        SUM,
        /** The address of the message, which is only read. */
        DATA,
        /** The address of something else that is only read, such as a key. */
        INPUT,
        /** The address of something that is only written. */
        OUTPUT,
        /** The address of something that one call leaves for the next. */
        STATE
    }

    /** The size of a number, or of a buffer's elements. */
    public enum Width {
        BYTE(Byte.BYTES, byte.class),
        CHAR(Character.BYTES, char.class),
        SHORT(Short.BYTES, short.class),
        INT(Integer.BYTES, int.class),
        LONG(Long.BYTES, long.class);

        private final int bytes;
        private final Class<?> type;

        Width(int bytes, Class<?> type) {
            this.bytes = bytes;
            this.type = type;
        }

        public int bytes() {
            return bytes;
        }

        public Class<?> type() {
            return type;
        }
    }

    /** What a kernel must keep to itself. */
    public enum Secrecy {
        /** It must not stay in scratch memory, nor show in a constant-time kernel's timing. */
        SECRET,
        /** It may stay in scratch memory. */
        PLAIN,
        /** It may also steer a constant-time kernel. */
        PUBLIC
    }

    /** Where an output may lie, besides apart from all else. */
    public enum Overlap {
        NONE,
        /** On the data, or any number of bytes before it. */
        BEHIND_DATA,
        /** Exactly on the data. */
        ON_DATA,
        /** On the data, from its second element. */
        ONE_AHEAD,
        ANY
    }

    private final String name;
    private final Role role;
    private final Width width;
    private int count;
    private @Nullable Argument counter;
    private Extent start = Extent.ZERO;
    private @Nullable Extent span;
    private int alignment;
    private Secrecy secrecy = Secrecy.SECRET;
    private int steeringElement = -1;
    private Overlap overlap = Overlap.NONE;
    private boolean holdsCache;
    private String about = "";

    private Argument(String name, Role role, Width width) {
        this.name = name;
        this.role = role;
        this.width = width;
        alignment = width.bytes();
        counter = isBuffer() ? LENGTH : null;
    }

    public static Argument value(String name, Width width) {
        return new Argument(name, Role.VALUE, width);
    }

    public static Argument sum(String name) {
        return new Argument(name, Role.SUM, Width.INT);
    }

    public static Argument data(String name) {
        return data(name, Width.BYTE);
    }

    public static Argument data(String name, Width width) {
        return new Argument(name, Role.DATA, width);
    }

    public static Argument input(String name, Width width) {
        return new Argument(name, Role.INPUT, width);
    }

    public static Argument output(String name) {
        return output(name, Width.BYTE);
    }

    public static Argument output(String name, Width width) {
        return new Argument(name, Role.OUTPUT, width);
    }

    public static Argument state(String name, Width width) {
        return new Argument(name, Role.STATE, width);
    }

    /** Gives a buffer this many elements, in place of {@link #LENGTH}. */
    public Argument times(int elements) {
        count = elements;
        counter = null;
        return this;
    }

    /** Gives a buffer as many elements as another argument says. */
    public Argument times(Argument elements) {
        counter = elements;
        return this;
    }

    /** Gives a buffer as many elements as follow from other arguments. */
    public Argument times(Extent elements) {
        span = elements;
        counter = null;
        return this;
    }

    /** Says that its register points so many elements before it, to the start of an array. */
    public Argument from(Extent index) {
        start = index;
        return this;
    }

    /** Promises more alignment than that of its elements. */
    public Argument alignedTo(int bytes) {
        alignment = bytes;
        return this;
    }

    /** Makes it less than secret. */
    public Argument is(Secrecy level) {
        secrecy = level;
        return this;
    }

    /**
     * Makes one element public, as it decides how much memory a call touches. A racing thread may
     * change it, so a kernel must load it only once.
     */
    public Argument steeredBy(int element) {
        steeringElement = element;
        return this;
    }

    public Argument overlapping(Overlap allowed) {
        overlap = allowed;
        return this;
    }

    /** Lets kernels keep something of their own in it. Those that one CPU picks must agree. */
    public Argument holdingCache() {
        holdsCache = true;
        return this;
    }

    /** Says what it holds, for the docs and the C header. */
    public Argument about(String text) {
        about = text;
        return this;
    }

    public String about() {
        return about;
    }

    public String name() {
        return name;
    }

    public Role role() {
        return role;
    }

    public Width width() {
        return width;
    }

    public boolean isBuffer() {
        return role != Role.VALUE && role != Role.SUM;
    }

    public boolean isWritten() {
        return role == Role.OUTPUT || role == Role.STATE;
    }

    /** How many elements a buffer has, unless it has a {@link #counter} or a {@link #span}. */
    public int count() {
        return count;
    }

    public @Nullable Argument counter() {
        return counter;
    }

    public @Nullable Extent span() {
        return span;
    }

    public Extent start() {
        return start;
    }

    public int alignment() {
        return alignment;
    }

    public Secrecy secrecy() {
        return secrecy;
    }

    /** Whether this byte of it is in the element of {@link #steeredBy}. */
    public boolean steers(int index) {
        return index / width.bytes() == steeringElement;
    }

    public Overlap overlap() {
        return overlap;
    }

    public boolean holdsCache() {
        return holdsCache;
    }

    @Override
    public String toString() {
        return name;
    }
}
