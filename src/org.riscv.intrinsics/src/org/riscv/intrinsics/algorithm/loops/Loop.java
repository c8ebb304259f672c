package org.riscv.intrinsics.algorithm.loops;

import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Secrecy.PLAIN;
import static org.riscv.intrinsics.kernel.Argument.Width.BYTE;
import static org.riscv.intrinsics.kernel.Argument.Width.CHAR;
import static org.riscv.intrinsics.kernel.Argument.Width.INT;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;
import java.util.Locale;

/** The contract of one such loop. Its length counts elements. */
public final class Loop extends Contract {
    public static final Argument BYTES = Argument.data("data").is(PLAIN);
    public static final Argument CHARS = Argument.data("data", CHAR).is(PLAIN);
    public static final Argument INTS = Argument.data("data", INT).is(PLAIN);
    public static final Argument OTHER = Argument.input("other", BYTE).is(PLAIN);
    public static final Argument NEW_BYTES = Argument.output("out").is(PLAIN);
    public static final Argument NEW_CHARS = Argument.output("out", CHAR).is(PLAIN);
    public static final Argument HASH = Argument.sum("hash").is(PLAIN);
    public static final Argument WANTED =
            Argument.value("wanted", INT).is(PLAIN).about("An unsigned element.");
    public static final Argument MOST = Argument.value("most", INT).is(PLAIN).about("127 or 255.");

    public static final Loop MISMATCH =
            search("MISMATCH", "differs from `other`", BYTES, OTHER, LENGTH);
    public static final Loop FIND_BYTE = search("FIND_BYTE", "is `wanted`", BYTES, LENGTH, WANTED);
    public static final Loop FIND_CHAR = search("FIND_CHAR", "is `wanted`", CHARS, LENGTH, WANTED);
    public static final Loop FIND_NEGATIVE = search("FIND_NEGATIVE", "is negative", BYTES, LENGTH);

    public static final Loop INFLATE =
            new Loop("INFLATE", "Makes a char of each unsigned byte.", BYTES, NEW_CHARS, LENGTH);
    public static final Loop COMPRESS =
            new Loop(
                    "COMPRESS",
                    "Makes a byte of each char before the first above `most`, and returns how"
                            + " many.",
                    CHARS,
                    NEW_BYTES,
                    LENGTH,
                    MOST);

    public static final Loop HASH_LATIN1 = hash("HASH_LATIN1", "unsigned byte", BYTES);
    public static final Loop HASH_BYTES = hash("HASH_BYTES", "signed byte", BYTES);
    public static final Loop HASH_CHARS = hash("HASH_CHARS", "char", CHARS);
    public static final Loop HASH_INTS = hash("HASH_INTS", "int", INTS);

    static final List<Contract> ALL =
            List.of(
                    MISMATCH,
                    FIND_BYTE,
                    FIND_CHAR,
                    FIND_NEGATIVE,
                    INFLATE,
                    COMPRESS,
                    HASH_LATIN1,
                    HASH_BYTES,
                    HASH_CHARS,
                    HASH_INTS);

    private Loop(String name, String about, Argument... arguments) {
        super(name, 1, about, arguments);
    }

    private static Loop search(String name, String test, Argument... arguments) {
        String about =
                "Returns the index of the first element that " + test + ", or else the length.";
        return new Loop(name, about, arguments);
    }

    private static Loop hash(String name, String element, Argument data) {
        String about = "For each " + element + ", multiplies the hash by 31 and adds that.";
        return new Loop(name, about, HASH, data, LENGTH);
    }

    @Override
    public List<Kernel> kernels() {
        if (arguments().contains(HASH)) {
            return List.of(new VectorHash(this), new ScalarHash(this));
        }
        return find(Argument.Role.OUTPUT).isPresent()
                ? List.of(new VectorConversion(this), new ScalarConversion(this))
                : List.of(new VectorSearch(this), new ScalarSearch(this));
    }

    @Override
    public boolean returnsInt() {
        return this != INFLATE;
    }

    public Argument data() {
        return find(Argument.Role.DATA).orElseThrow();
    }

    int elementBytes() {
        return data().width().bytes();
    }

    int elementShift() {
        return Integer.numberOfTrailingZeros(elementBytes());
    }

    String kernelName(String kind) {
        return name().toLowerCase(Locale.ROOT).replace('_', '-') + "-" + kind;
    }

    /** Loads one of its data's elements as a number. */
    void loadElement(Assembler asm, XReg value, XReg base, int index) {
        if (this == HASH_BYTES || this == FIND_NEGATIVE) {
            asm.lb(value, base, index);
        } else {
            asm.loadUnsigned(elementBytes(), value, base, index * elementBytes());
        }
    }

    /** Loads as many as vl says, whatever width is selected. */
    void loadElements(Assembler asm, VReg group, XReg base) {
        switch (data().width()) {
            case BYTE -> asm.vle8(group, base);
            case CHAR -> asm.vle16(group, base);
            default -> asm.vle32(group, base);
        }
    }

    /** {@code rd = base + count} elements, where rd is not the base. */
    void after(Assembler asm, XReg rd, XReg base, XReg count) {
        if (elementShift() > 0) {
            asm.slli(rd, count, elementShift());
        }
        asm.add(rd, base, elementShift() > 0 ? rd : count);
    }
}
