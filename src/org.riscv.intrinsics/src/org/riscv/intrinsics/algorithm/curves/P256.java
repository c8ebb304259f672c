package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * The JDK's field of P-256 in Montgomery's form, and the constant-time choice that all its fields
 * share.
 */
public final class P256 extends Algorithm {
    public static final String PACKAGE = "sun.security.util.math.intpoly.";
    public static final int LIMBS = 5;
    public static final int LIMB_BITS = 52;

    private static final String FORM = "Limbs of 52 bits, the least significant first.";

    public static final Argument A =
            Argument.data("a", Argument.Width.LONG).times(LIMBS).about(FORM);
    public static final Argument B = Argument.input("b", Argument.Width.LONG).times(LIMBS);
    public static final Argument PRODUCT =
            Argument.output("product", Argument.Width.LONG)
                    .times(LIMBS)
                    .overlapping(Argument.Overlap.ON_DATA)
                    .about("It may also be b.");

    public static final Argument SET = Argument.value("set", Argument.Width.INT).about("0 or 1.");
    public static final Argument COUNT =
            Argument.value("count", Argument.Width.INT).is(Argument.Secrecy.PUBLIC);
    public static final Argument TARGET =
            Argument.state("target", Argument.Width.LONG).times(Extent.of(COUNT));
    public static final Argument SOURCE =
            Argument.data("source", Argument.Width.LONG).times(Extent.of(COUNT));

    public static final Contract MULTIPLY =
            new Contract(
                    "P256_MULTIPLY",
                    32,
                    "a b / 2^260 in the field, with the prime taken off once if it fits.",
                    A,
                    B,
                    PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarP256());
                }
            };

    public static final Contract ASSIGN =
            new Contract(
                    "CONDITIONAL_ASSIGN",
                    Long.BYTES,
                    "Copies the source if set is 1.",
                    SET,
                    TARGET,
                    SOURCE,
                    COUNT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarAssign());
                }
            };

    static final Flag FLAG = new Flag("UseIntPolyIntrinsics");
    static final Intrinsic FIELD =
            new Intrinsic("_intpoly_montgomeryMult_P256", "curves", FLAG, multiply())
                    .since(Jdk.USUAL);

    public P256() {
        super(
                FIELD,
                new Intrinsic("_intpoly_assign", FIELD.group(), FLAG, assign()).since(Jdk.USUAL));
    }

    private static Binding multiply() {
        return new Binding(
                        MULTIPLY,
                        new JdkMethod(
                                PACKAGE + "MontgomeryIntegerPolynomialP256",
                                "void mult(long[] a, long[] b, long[] r)"))
                .pass(A, Source.array("a"))
                .pass(B, Source.array("b"))
                .pass(PRODUCT, Source.array("r"))
                .through(Stub.like(MULTIPLY, "intpoly_montgomeryMult_P256").tooBriefForJni())
                .checkedByCallers();
    }

    /** No field has more than a few dozen limbs. */
    private static Binding assign() {
        return new Binding(
                        ASSIGN,
                        new JdkMethod(
                                PACKAGE + "IntegerPolynomial",
                                "static void conditionalAssign(int set, long[] a, long[] b)"))
                .pass(SET, Source.parameter("set"))
                .pass(TARGET, Source.array("a"))
                .pass(SOURCE, Source.array("b"))
                .pass(COUNT, Source.lengthOf("a"))
                .costing(Extent.of(COUNT))
                .through(Stub.like(ASSIGN, "intpoly_assign").tooBriefForJni())
                .checkedByCallers()
                .cutByCallers();
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        if (intrinsic == FIELD) {
            requireLimbs(intrinsic, LIMBS, LIMB_BITS, 0);
        }
    }

    /** Declines unless a field has such limbs, and sums so few elements before it multiplies. */
    static void requireLimbs(Intrinsic intrinsic, int limbs, int bits, int additions)
            throws Declined, ReflectiveOperationException {
        String field = intrinsic.binding().method().className();
        JdkObjects.expect(
                JdkObjects.constant(field, "NUM_LIMBS") == limbs
                        && JdkObjects.constant(field, "BITS_PER_LIMB") == bits
                        && JdkObjects.constant(field, "MAX_ADDS") <= additions,
                field);
    }

    @Override
    public boolean sharesKernels() {
        return true;
    }

    @Override
    public void complete(Sample sample, Binding binding) {
        sample.with("set", 1);
    }
}
