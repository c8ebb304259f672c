package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;
import java.util.StringJoiner;

/** The JDK's field of X25519 and Ed25519. JDK 28 gave it wider limbs, and slots for stubs. */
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

    public static final int WIDE_LIMBS = 5;
    public static final int WIDE_BITS = 51;
    public static final long GREATEST_WIDE_IN = 3L << WIDE_BITS;
    public static final long GREATEST_WIDE_OUT = (1L << (WIDE_BITS - 1)) + (1 << 16);

    public static final Argument WIDE_A =
            Argument.data("a", Argument.Width.LONG)
                    .times(WIDE_LIMBS)
                    .about(
                            "Signed limbs 51 bits apart, the least significant first, each within 3"
                                    + " * 2^51.");
    public static final Argument WIDE_B =
            Argument.input("b", Argument.Width.LONG).times(WIDE_LIMBS);
    public static final Argument WIDE_PRODUCT =
            Argument.output("product", Argument.Width.LONG)
                    .times(WIDE_LIMBS)
                    .overlapping(Argument.Overlap.ON_DATA)
                    .about("Any such limbs within 2^50 + 2^16. It may also be b.");

    public static final Contract WIDE_MULTIPLY =
            new Contract(
                    "F25519_WIDE_MULTIPLY",
                    32,
                    "a b modulo 2^255 - 19.",
                    WIDE_A,
                    WIDE_B,
                    WIDE_PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Wide25519("f25519-wide-multiply-scalar", this));
                }
            };

    public static final Contract WIDE_SQUARE =
            new Contract("F25519_WIDE_SQUARE", 32, "a a modulo 2^255 - 19.", WIDE_A, WIDE_PRODUCT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Wide25519("f25519-wide-square-scalar", this));
                }
            };

    private static final int FIRST_WIDE_JDK = 28;
    private static final String CLASS = P256.PACKAGE + "IntegerPolynomial25519";

    public Curve25519() {
        super(
                narrow("mult", MULTIPLY),
                narrow("square", SQUARE),
                wide("mult", WIDE_MULTIPLY),
                wide("square", WIDE_SQUARE));
    }

    private static Binding binding(String name, Contract contract) {
        StringJoiner declaration = new StringJoiner(", long[] ", "void " + name + "(long[] ", ")");
        for (Argument argument : contract.arguments()) {
            declaration.add(argument.name());
        }
        Binding binding = new Binding(contract, new JdkMethod(CLASS, declaration.toString()));
        for (Argument argument : contract.arguments()) {
            binding.pass(argument, Source.array(argument.name()));
        }
        return binding;
    }

    private static Intrinsic narrow(String name, Contract contract) {
        return new Intrinsic(
                        "_intpoly_" + name + "_25519",
                        P256.FIELD.group(),
                        P256.FLAG,
                        binding(name, contract))
                .onlyInGraal(P256.FIELD)
                .since(Jdk.USUAL)
                .until(FIRST_WIDE_JDK - 1);
    }

    private static Intrinsic wide(String name, Contract contract) {
        Stub stub = Stub.like(contract, "intpoly_" + name + "_25519").tooBriefForJni();
        Binding binding = binding(name, contract).through(stub).checkedByCallers();
        return new Intrinsic(
                        "_" + stub,
                        P256.FIELD.group(),
                        new Flag("UseIntPoly25519Intrinsics"),
                        binding)
                .since(FIRST_WIDE_JDK);
    }

    @Override
    public List<Contract> contracts() {
        return List.of(MULTIPLY, SQUARE, WIDE_MULTIPLY, WIDE_SQUARE);
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        if (Jdk.RUNNING >= FIRST_WIDE_JDK) {
            P256.requireLimbs(intrinsic, WIDE_LIMBS, WIDE_BITS, 1);
        } else {
            P256.requireLimbs(intrinsic, LIMBS, LIMB_BITS, 1);
        }
    }

    @Override
    public void complete(Sample sample, Binding binding) {
        sample.with("a", new long[] {-5L << 47, 3L << 49, 0x123456789abcdL, -1, 7L << 48});
        sample.inLimbs(WIDE_BITS, 255, 19);
    }

    @Override
    public boolean sharesKernels() {
        return true;
    }
}
