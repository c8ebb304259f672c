package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * The polynomials of ML-KEM, FIPS 203, with q = 3329. A result may be any number of its residue in
 * its range.
 */
public final class MlKem extends Lattice {
    public static final int RECIPROCAL_BITS = 26;
    public static final int RECIPROCAL = (1 << RECIPROCAL_BITS) / Ring.KEM.q() + 1;

    private static final Argument.Width SHORT = Argument.Width.SHORT;
    private static final int BYTES = Ring.N * Short.BYTES;

    public static final Argument POLY = Argument.state("poly", SHORT).times(Ring.N);
    public static final Argument A = Argument.data("a", SHORT).times(Ring.N);
    public static final Argument B = Argument.input("b", SHORT).times(Ring.N);
    public static final Argument C = Argument.input("c", SHORT).times(Ring.N);
    public static final Argument RESULT =
            Argument.output("result", SHORT).times(Ring.N).overlapping(Argument.Overlap.ON_DATA);

    public static final Argument INDEX =
            Argument.value("index", Argument.Width.INT).is(Argument.Secrecy.PUBLIC);
    public static final Argument COUNT =
            Argument.value("count", Argument.Width.INT).is(Argument.Secrecy.PUBLIC).about("Even.");
    public static final Argument PACKED =
            Argument.data("packed").from(Extent.of(INDEX)).times(Extent.of(COUNT).scaled(3, 2));
    public static final Argument UNPACKED =
            Argument.output("unpacked", SHORT).times(Extent.of(COUNT));

    public static final Contract NTT =
            new Contract(
                    "MLKEM_NTT", BYTES, "The transform, of coefficients within q of 0.", POLY) {
                @Override
                public List<Kernel> kernels() {
                    return VectorNtt.kernels("mlkem-ntt", this, Ring.KEM, false);
                }
            };

    public static final Contract INVERSE_NTT =
            new Contract(
                    "MLKEM_INVERSE_NTT",
                    BYTES,
                    "Its inverse, from within q of 0 to less than that.",
                    POLY) {
                @Override
                public List<Kernel> kernels() {
                    return VectorNtt.kernels("mlkem-inverse-ntt", this, Ring.KEM, true);
                }
            };

    public static final Contract MULTIPLY =
            new Contract(
                    "MLKEM_MULTIPLY",
                    BYTES,
                    "The product of two transforms, from within 4096 of 0 to less than q.",
                    RESULT,
                    A,
                    B) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new KemMultiply(true), new KemMultiply(false));
                }
            };

    public static final Contract ADD =
            new Contract("MLKEM_ADD", BYTES, "Exactly a + b + q.", RESULT, A, B) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(
                            new KemAdd("mlkem-add", this, true),
                            new KemAdd("mlkem-add", this, false));
                }
            };

    public static final Contract ADD_TWO =
            new Contract("MLKEM_ADD_TWO", BYTES, "Exactly a + b + c + 2 q.", RESULT, A, B, C) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(
                            new KemAdd("mlkem-add2", this, true),
                            new KemAdd("mlkem-add2", this, false));
                }
            };

    public static final Contract UNPACK =
            new Contract(
                    "MLKEM_UNPACK",
                    3,
                    "Splits bytes into numbers of 12 bits, the least significant first.",
                    PACKED,
                    INDEX,
                    UNPACKED,
                    COUNT) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new KemUnpack(true), new KemUnpack(false));
                }
            };

    public static final Contract REDUCE =
            new Contract(
                    "MLKEM_REDUCE",
                    BYTES,
                    "Each residue from 0 to q - 1, but q for a negative multiple of q.",
                    POLY) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new KemReduce(true), new KemReduce(false));
                }
            };

    private static final Flag FLAG = new Flag("UseKyberIntrinsics");

    private static final Intrinsic[] INTRINSICS = {
        intrinsic("Ntt", NTT, true),
        intrinsic("InverseNtt", INVERSE_NTT, true),
        intrinsic("NttMult", MULTIPLY, true),
        intrinsic("AddPoly_2", ADD, false),
        intrinsic("AddPoly_3", ADD_TWO, false),
        intrinsic("12To16", UNPACK, false),
        intrinsic("BarrettReduce", REDUCE, false)
    };

    public MlKem() {
        super(INTRINSICS);
    }

    private static Intrinsic intrinsic(String name, Contract contract, boolean hasTwiddles) {
        String method = "implKyber" + name.split("_", -1)[0];
        Binding binding =
                binding(
                        "com.sun.crypto.provider.ML_KEM",
                        method,
                        "kyber" + name,
                        contract,
                        hasTwiddles);
        if (contract.isSized()) {
            binding.costing(Extent.of(COUNT)).cutByCallers();
        }
        return new Intrinsic("_kyber" + name, "mlkem", FLAG, binding).backported();
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        if (binding.contract().equals(ADD)) {
            // The JDK's own code adds in place, as its callers ask it to.
            Object sum = sample.array("[S", Ring.N);
            sample.with(RESULT.name(), sum).with(A.name(), sum);
        }
        sample.with(COUNT.name(), Ring.N).modulo(Ring.KEM.q());
    }
}
