package org.riscv.intrinsics.algorithm.bigint;

import static org.riscv.intrinsics.kernel.Argument.Width.INT;
import static org.riscv.intrinsics.kernel.Argument.Width.LONG;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * The loops of {@code BigInteger}. A number is an {@code int[]} whose most significant word comes
 * first.
 */
public final class BigIntegers extends Algorithm {
    public static final String CLASS = "java.math.BigInteger";

    /** The longest modulus that the JDK gives to Montgomery's method here. */
    public static final int MOST_WORDS = 512;

    public static final Argument X_LENGTH = count("xLength");
    public static final Argument Y_LENGTH = count("yLength");
    public static final Argument Z_LENGTH = count("zLength").about("Twice xLength.");
    public static final Argument X = Argument.data("x", INT).times(Extent.of(X_LENGTH));
    public static final Argument Y = Argument.input("y", INT).times(Extent.of(Y_LENGTH));
    public static final Argument PRODUCT =
            Argument.output("z", INT).times(Extent.of(X_LENGTH, Y_LENGTH));
    public static final Argument SQUARE = Argument.output("z", INT).times(Extent.of(Z_LENGTH));

    public static final Argument END = count("end");
    public static final Argument SUM =
            Argument.state("sum", INT)
                    .from(Extent.of(END).less(X_LENGTH))
                    .times(Extent.of(X_LENGTH));
    public static final Argument FACTOR = Argument.value("factor", INT).about("Unsigned.");

    public static final Argument WORDS =
            count("words").about("Even, from 2 to " + MOST_WORDS + ".");
    public static final Argument A = Argument.data("a", INT).times(Extent.of(WORDS));
    public static final Argument B = Argument.input("b", INT).times(Extent.of(WORDS));
    public static final Argument MODULUS =
            Argument.input("modulus", INT).times(Extent.of(WORDS)).about("Odd.");
    public static final Argument INVERSE =
            Argument.value("inverse", LONG).about("-1 / modulus, modulo 2^64.");
    public static final Argument RESIDUE =
            Argument.output("residue", INT)
                    .times(Extent.of(WORDS))
                    .about("Below the modulus if the factors are.");

    public static final Argument INDEX = count("index").about("0 or 1.");
    public static final Argument BITS = Argument.value("bits", INT).about("From 1 to 31.");
    public static final Argument COUNT = count("count");
    public static final Argument OLD = Argument.data("old", INT).times(Extent.of(COUNT).plus(1));
    public static final Argument RAISED = shifted(Argument.Overlap.ON_DATA);
    public static final Argument LOWERED = shifted(Argument.Overlap.ONE_AHEAD);

    public static final Contract MULTIPLY =
            new Contract("BIG_MULTIPLY", 4, "z = x y.", X, X_LENGTH, Y, Y_LENGTH, PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarMultiply());
                }
            };

    public static final Contract SQUARE_X =
            new Contract("BIG_SQUARE", 4, "z = x x.", X, X_LENGTH, SQUARE, Z_LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarSquare());
                }
            };

    public static final Contract MULTIPLY_ADD =
            new Contract(
                    "BIG_MULTIPLY_ADD",
                    4,
                    "Adds x times a word, and returns the word that is carried out.",
                    SUM,
                    X,
                    END,
                    X_LENGTH,
                    FACTOR) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarMultiplyAdd());
                }

                @Override
                public boolean returnsInt() {
                    return true;
                }
            };

    public static final Contract MONTGOMERY_MULTIPLY =
            new Contract(
                    "MONTGOMERY_MULTIPLY",
                    8,
                    "a b / 2^(32 words), by the modulus.",
                    A,
                    B,
                    MODULUS,
                    WORDS,
                    INVERSE,
                    RESIDUE) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarMontgomery("montgomery-multiply-scalar", this));
                }
            };

    public static final Contract MONTGOMERY_SQUARE =
            new Contract(
                    "MONTGOMERY_SQUARE",
                    8,
                    "a a / 2^(32 words), by the modulus.",
                    A,
                    MODULUS,
                    WORDS,
                    INVERSE,
                    RESIDUE) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarMontgomery("montgomery-square-scalar", this));
                }
            };

    public static final Contract SHIFT_LEFT =
            new Contract(
                    "BIG_SHIFT_LEFT",
                    4,
                    "The upper word of each two neighbours, shifted left.",
                    RAISED,
                    OLD,
                    INDEX,
                    BITS,
                    COUNT) {
                @Override
                public List<Kernel> kernels() {
                    return Shift.kernels("big-shift-left", this);
                }
            };

    public static final Contract SHIFT_RIGHT =
            new Contract(
                    "BIG_SHIFT_RIGHT",
                    4,
                    "The lower word of each two neighbours, shifted right.",
                    LOWERED,
                    OLD,
                    INDEX,
                    BITS,
                    COUNT) {
                @Override
                public List<Kernel> kernels() {
                    return Shift.kernels("big-shift-right", this);
                }
            };

    private static final List<Intrinsic> INTRINSICS = BigIntegerHooks.all();

    public BigIntegers() {
        super(INTRINSICS.toArray(new Intrinsic[0]));
    }

    private static Argument count(String name) {
        return Argument.value(name, INT).is(Argument.Secrecy.PUBLIC);
    }

    private static Argument shifted(Argument.Overlap overlap) {
        return Argument.output("shifted", INT)
                .from(Extent.of(INDEX))
                .times(Extent.of(COUNT))
                .overlapping(overlap);
    }

    /** Montgomery's kernels have only so much scratch memory. */
    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        if (intrinsic.binding().contract().arguments().contains(MODULUS)) {
            JdkObjects.expect(
                    JdkObjects.constant(CLASS, "MONTGOMERY_INTRINSIC_THRESHOLD") <= MOST_WORDS,
                    "BigInteger");
        }
    }

    @Override
    public boolean sharesKernels() {
        return true;
    }

    /** A modulus that ends in 64 ones has the inverse 1. */
    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        int[] modulus = {-3, 5, 7, 11, 13, 17, -1, -1};
        sample.with("n", modulus).with("inv", 1L).with("product", new int[modulus.length]);
        sample.with("a", sample.array("[I", modulus.length))
                .with("b", sample.array("[I", modulus.length));
        sample.with("z", new int[16]).with("zlen", 16).with("index", 1);
    }
}
