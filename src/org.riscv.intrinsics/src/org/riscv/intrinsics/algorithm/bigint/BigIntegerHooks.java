package org.riscv.intrinsics.algorithm.bigint;

import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.A;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.B;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.BITS;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.CLASS;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.COUNT;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.END;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.FACTOR;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.INDEX;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.INVERSE;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.MODULUS;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.OLD;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.PRODUCT;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.RESIDUE;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.SQUARE;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.SUM;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.WORDS;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.X;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.X_LENGTH;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.Y;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.Y_LENGTH;
import static org.riscv.intrinsics.algorithm.bigint.BigIntegers.Z_LENGTH;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;

import java.util.List;

/** How {@code BigInteger} reaches its kernels. Its own wrappers check every range. */
final class BigIntegerHooks {
    private static final String GROUP = "bigint";

    /** HotSpot has no flag of their own for the shifts. */
    private static final Flag NO_FLAG = new Flag(Flag.INLINE_NATIVES, List.of(), List.of());

    private BigIntegerHooks() {}

    static List<Intrinsic> all() {
        return List.of(
                intrinsic(new Flag("UseMultiplyToLenIntrinsic"), multiply()),
                intrinsic(new Flag("UseSquareToLenIntrinsic"), square()),
                intrinsic(new Flag("UseMulAddIntrinsic"), multiplyAdd()),
                intrinsic(
                        new Flag("UseMontgomeryMultiplyIntrinsic"),
                        montgomery(BigIntegers.MONTGOMERY_MULTIPLY, "Multiply")),
                intrinsic(
                        new Flag("UseMontgomerySquareIntrinsic"),
                        montgomery(BigIntegers.MONTGOMERY_SQUARE, "Square")),
                intrinsic(NO_FLAG, shift(BigIntegers.SHIFT_LEFT, "Left")),
                intrinsic(NO_FLAG, shift(BigIntegers.SHIFT_RIGHT, "Right")));
    }

    private static Intrinsic intrinsic(Flag flag, Binding binding) {
        return new Intrinsic(
                "_" + binding.stub().orElseThrow(), GROUP, flag, binding.checkedByCallers());
    }

    private static Binding multiply() {
        return new Binding(
                        BigIntegers.MULTIPLY,
                        new JdkMethod(
                                CLASS,
                                "static int[] implMultiplyToLen(int[] x, int xlen, int[] y, int"
                                        + " ylen, int[] z)"))
                .pass(X, Source.array("x"))
                .pass(X_LENGTH, Source.parameter("xlen"))
                .pass(Y, Source.array("y"))
                .pass(Y_LENGTH, Source.parameter("ylen"))
                .pass(PRODUCT, Source.array("z"))
                .returning(Source.array("z"))
                .costing(Extent.of(X_LENGTH), Extent.of(Y_LENGTH))
                .through(new Stub("multiplyToLen", X, X_LENGTH, Y, Y_LENGTH, PRODUCT));
    }

    private static Binding square() {
        return new Binding(
                        BigIntegers.SQUARE_X,
                        new JdkMethod(
                                CLASS,
                                "static int[] implSquareToLen(int[] x, int len, int[] z, int"
                                        + " zlen)"))
                .pass(X, Source.array("x"))
                .pass(X_LENGTH, Source.parameter("len"))
                .pass(SQUARE, Source.array("z"))
                .pass(Z_LENGTH, Source.parameter("zlen"))
                .returning(Source.array("z"))
                .costing(Extent.of(X_LENGTH), Extent.of(X_LENGTH))
                .through(new Stub("squareToLen", X, X_LENGTH, SQUARE, Z_LENGTH));
    }

    private static Binding multiplyAdd() {
        return new Binding(
                        BigIntegers.MULTIPLY_ADD,
                        new JdkMethod(
                                CLASS,
                                "static int implMulAdd(int[] out, int[] in, int offset, int len,"
                                        + " int k)"))
                .pass(SUM, Source.array("out"))
                .pass(X, Source.array("in"))
                .pass(END, Source.lengthOf("out", "offset"))
                .pass(X_LENGTH, Source.parameter("len"))
                .pass(FACTOR, Source.parameter("k"))
                .costing(Extent.of(X_LENGTH))
                .through(new Stub("mulAdd", SUM, X, END, X_LENGTH, FACTOR));
    }

    private static Binding montgomery(Contract contract, String name) {
        boolean hasTwo = contract.arguments().contains(B);
        String declaration =
                "static int[] implMontgomery"
                        + name
                        + (hasTwo ? "(int[] a, int[] b," : "(int[] a,")
                        + " int[] n, int len, long inv, int[] product)";
        Binding binding =
                new Binding(contract, new JdkMethod(CLASS, declaration)).pass(A, Source.array("a"));
        if (hasTwo) {
            binding.pass(B, Source.array("b"));
        }
        return binding.pass(MODULUS, Source.array("n"))
                .pass(WORDS, Source.parameter("len"))
                .pass(INVERSE, Source.parameter("inv"))
                .pass(RESIDUE, Source.array("product"))
                .returning(Source.array("product"))
                .costing(Extent.of(WORDS), Extent.of(WORDS, WORDS))
                .cutByCallers()
                .through(Stub.like(contract, "montgomery" + name));
    }

    private static Binding shift(Contract contract, String side) {
        String declaration =
                "static void shift"
                        + side
                        + "ImplWorker(int[] to, int[] from, int index, int bits, int count)";
        return new Binding(contract, new JdkMethod(CLASS, declaration))
                .pass(contract.arguments().getFirst(), Source.array("to"))
                .pass(OLD, Source.array("from"))
                .pass(INDEX, Source.parameter("index"))
                .pass(BITS, Source.parameter("bits"))
                .pass(COUNT, Source.parameter("count"))
                .costing(Extent.of(COUNT))
                .through(
                        Stub.like(contract, "bigInteger" + side + "ShiftWorker").asFastInHotSpot());
    }
}
