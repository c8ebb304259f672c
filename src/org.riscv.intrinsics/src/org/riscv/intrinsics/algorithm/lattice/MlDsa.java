package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * The polynomials of ML-DSA, FIPS 204, with q = 8380417. A result may be any number of its residue
 * in its range.
 */
public final class MlDsa extends Lattice {
    private static final Argument.Width INT = Argument.Width.INT;
    private static final int BYTES = Ring.N * Integer.BYTES;

    public static final Argument POLY = Argument.state("poly", INT).times(Ring.N);
    public static final Argument A = Argument.data("a", INT).times(Ring.N);
    public static final Argument B = Argument.input("b", INT).times(Ring.N);
    public static final Argument RESULT =
            Argument.output("result", INT).times(Ring.N).overlapping(Argument.Overlap.ON_DATA);
    public static final Argument FACTOR = Argument.value("factor", INT).about("From 0 to q.");

    public static final Argument INPUT =
            Argument.data("input", INT).times(Ring.N).about("Within 2^30 of 0.");
    public static final Argument LOW =
            Argument.output("low", INT).times(Ring.N).overlapping(Argument.Overlap.ON_DATA);
    public static final Argument HIGH = Argument.output("high", INT).times(Ring.N);
    public static final Argument TWO_GAMMA =
            Argument.value("twoGamma", INT)
                    .is(Argument.Secrecy.PUBLIC)
                    .about("(q - 1) / 44 or (q - 1) / 16.");
    public static final Argument MULTIPLIER =
            Argument.value("multiplier", INT)
                    .about("The JDK's reciprocal of that, which no kernel needs.");

    public static final Contract NTT =
            new Contract(
                    "MLDSA_NTT", BYTES, "The transform, of coefficients within q of 0.", POLY) {
                @Override
                public List<Kernel> kernels() {
                    return VectorNtt.kernels("mldsa-ntt", this, Ring.DSA, false);
                }
            };

    public static final Contract INVERSE_NTT =
            new Contract(
                    "MLDSA_INVERSE_NTT",
                    BYTES,
                    "256 times its inverse, of coefficients within q of 0.",
                    POLY) {
                @Override
                public List<Kernel> kernels() {
                    return VectorNtt.kernels("mldsa-inverse-ntt", this, Ring.DSA, true);
                }
            };

    public static final Contract MULTIPLY =
            new Contract(
                    "MLDSA_MULTIPLY",
                    BYTES,
                    "The product of two transforms, from within q of 0 to less than that.",
                    RESULT,
                    A,
                    B) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new DsaMultiply(true), new DsaMultiply(false));
                }
            };

    public static final Contract SCALE =
            new Contract(
                    "MLDSA_SCALE",
                    BYTES,
                    "Exactly (x factor - m q) / 2^32, for the one int m that leaves no rest.",
                    POLY,
                    FACTOR) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new DsaScale(true), new DsaScale(false));
                }
            };

    public static final Contract DECOMPOSE =
            new Contract(
                    "MLDSA_DECOMPOSE",
                    BYTES,
                    "Exactly the standard's Decompose.",
                    INPUT,
                    LOW,
                    HIGH,
                    TWO_GAMMA,
                    MULTIPLIER) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new DsaDecompose(true), new DsaDecompose(false));
                }
            };

    private static final Flag FLAG = new Flag("UseDilithiumIntrinsics");

    private static final Intrinsic[] INTRINSICS = {
        intrinsic("AlmostNtt", NTT, true),
        intrinsic("AlmostInverseNtt", INVERSE_NTT, true),
        intrinsic("NttMult", MULTIPLY, false),
        intrinsic("MontMulByConstant", SCALE, false),
        intrinsic("DecomposePoly", DECOMPOSE, false)
    };

    public MlDsa() {
        super(INTRINSICS);
    }

    private static Intrinsic intrinsic(String name, Contract contract, boolean hasTwiddles) {
        Binding binding =
                binding(
                        "sun.security.provider.ML_DSA",
                        "implDilithium" + name,
                        "dilithium" + name,
                        contract,
                        hasTwiddles);
        return new Intrinsic("_dilithium" + name, "mldsa", FLAG, binding).backported();
    }

    @Override
    public void complete(Sample sample, Binding binding) {
        sample.with(TWO_GAMMA.name(), (Ring.DSA.q() - 1) / 44).with(MULTIPLIER.name(), 22);
        sample.modulo(Ring.DSA.q());
    }
}
