package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** The JDK's field of X25519 and Ed25519. JDK 25 has no stub for it. */
public final class Curve25519 extends Algorithm {
    public static final int LIMBS = 10;
    public static final int LIMB_BITS = 26;

    /** The JDK's own stay within 2^26. */
    public static final long GREATEST_IN = 3L << LIMB_BITS;

    public static final long GREATEST_OUT = (1 << (LIMB_BITS - 1)) + (1 << 16);

    public static final Argument A =
            Argument.data("a", Argument.Width.LONG)
                    .times(LIMBS)
                    .about(
                            "Signed limbs 26 bits apart, the least significant first, each within 3"
                                    + " * 2^26.");
    public static final Argument B = Argument.input("b", Argument.Width.LONG).times(LIMBS);
    public static final Argument PRODUCT =
            Argument.output("product", Argument.Width.LONG)
                    .times(LIMBS)
                    .overlapping(Argument.Overlap.ON_DATA)
                    .about("Any such limbs within 2^25 + 2^16. It may also be b.");

    public static final Contract MULTIPLY =
            new Contract("F25519_MULTIPLY", 32, "a b modulo 2^255 - 19.", A, B, PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Scalar25519("f25519-multiply-scalar", this));
                }
            };

    public static final Contract SQUARE =
            new Contract("F25519_SQUARE", 32, "a a modulo 2^255 - 19.", A, PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Scalar25519("f25519-square-scalar", this));
                }
            };

    private static final String CLASS = P256.PACKAGE + "IntegerPolynomial25519";

    private static final Intrinsic TIMES =
            intrinsic(
                    "mult",
                    new Binding(
                                    MULTIPLY,
                                    new JdkMethod(CLASS, "void mult(long[] a, long[] b, long[] r)"))
                            .pass(A, Source.array("a"))
                            .pass(B, Source.array("b"))
                            .pass(PRODUCT, Source.array("r")));

    private static final Intrinsic SQUARED =
            intrinsic(
                    "square",
                    new Binding(SQUARE, new JdkMethod(CLASS, "void square(long[] a, long[] r)"))
                            .pass(A, Source.array("a"))
                            .pass(PRODUCT, Source.array("r")));

    public Curve25519() {
        super(TIMES, SQUARED);
    }

    private static Intrinsic intrinsic(String name, Binding binding) {
        return new Intrinsic("_intpoly_" + name + "_25519", P256.FIELD.group(), P256.FLAG, binding)
                .onlyInGraal(P256.FIELD);
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        P256.requireLimbs(intrinsic, LIMBS, LIMB_BITS, 1);
    }

    @Override
    public boolean sharesKernels() {
        return true;
    }
}
