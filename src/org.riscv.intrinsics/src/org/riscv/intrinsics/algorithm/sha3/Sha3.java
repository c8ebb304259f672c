package org.riscv.intrinsics.algorithm.sha3;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** SHA-3 and SHAKE of FIPS 202, and the two permutations at once that ML-KEM and ML-DSA ask for. */
public final class Sha3 extends Digest {
    public static final String CLASS = "sun.security.provider.SHA3";

    /** That of SHA3-256, in which the lab counts lengths. */
    public static final int USUAL_RATE = 136;

    public static final Argument DATA = Argument.data("data");
    public static final Argument STATE = lanes("state");
    public static final Argument OTHER = lanes("other");
    public static final Argument RATE =
            Argument.value("rate", Argument.Width.INT)
                    .is(Argument.Secrecy.PUBLIC)
                    .about(
                            "The bytes of a block: 72, 104, 136, 144 or 168. The length is a"
                                    + " multiple of that, whichever it is.");

    public static final Contract ABSORB =
            new Contract(
                    "SHA3",
                    USUAL_RATE,
                    "Absorbs whole blocks.",
                    DATA,
                    STATE,
                    RATE,
                    Argument.LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Absorption());
                }
            };

    public static final Contract PERMUTE =
            new Contract("KECCAK", 200, "Keccak-f[1600].", STATE) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Permutations("keccak-scalar", this));
                }
            };

    public static final Contract PERMUTE_TWO =
            new Contract("DOUBLE_KECCAK", 400, "Keccak-f[1600] of two states.", STATE, OTHER) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Permutations("keccak2-scalar", this));
                }
            };

    /** What a digest calls for each block that it squeezes out. HotSpot has no intrinsic for it. */
    public static final JdkMethod SQUEEZE = new JdkMethod(CLASS, "void keccak()");

    private static final Source LANES = Source.array("this", new JdkField(CLASS, "state", "[J"));
    private static final Source BLOCK = Source.field("this", new JdkField(BASE, "blockSize", "I"));
    private static final Flag FLAG = shaFlag("UseSHA3Intrinsics");
    private static final Intrinsic ONE =
            new Intrinsic("_sha3_implCompress", "sha3", FLAG, one())
                    .alsoBinding(new Binding(PERMUTE, SQUEEZE).pass(STATE, LANES));

    public Sha3() {
        super(
                ONE,
                many(ONE, LANES, new Binding.Passed(RATE, BLOCK)),
                new Intrinsic("_double_keccak", "sha3", FLAG, two()).backported());
    }

    private static Argument lanes(String name) {
        return Argument.state(name, Argument.Width.LONG)
                .times(Keccak.LANES)
                .about("Lane (x, y) is at x + 5 y.");
    }

    private static Binding one() {
        return new Binding(ABSORB, new JdkMethod(CLASS, COMPRESS_ONE))
                .pass(DATA, Source.range("b", "ofs"))
                .pass(STATE, LANES)
                .pass(RATE, BLOCK)
                .pass(Argument.LENGTH, Source.constant(USUAL_RATE))
                .inBlocksOf(RATE)
                .through(new Stub("sha3_implCompress", DATA, STATE, RATE))
                .checkedByCallers();
    }

    private static Binding two() {
        return new Binding(
                        PERMUTE_TWO,
                        new JdkMethod(
                                CLASS + "Parallel",
                                "static int doubleKeccak(long[] first, long[] second)"))
                .pass(STATE, Source.array("first"))
                .pass(OTHER, Source.array("second"))
                .returning(Source.constant(1))
                .through(new Stub("double_keccak", STATE, OTHER))
                .checkedByCallers();
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        sample.with(JdkMethod.THIS, JdkObjects.create(CLASS + "$SHA256"));
    }
}
