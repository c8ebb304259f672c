package org.riscv.intrinsics.algorithm.poly1305;

import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.LONG;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** Poly1305 of RFC 8439. */
public final class Poly1305 extends Algorithm {
    public static final String CLASS = "com.sun.crypto.provider.Poly1305";
    public static final int LIMBS = 5;
    public static final int LIMB_BITS = 26;

    public static final Argument DATA = Argument.data("data");
    public static final Argument ACCUMULATOR =
            Argument.state("accumulator", LONG)
                    .times(LIMBS)
                    .about(
                            "Limbs in radix 2^26, least first, that are right modulo 2^130 - 5."
                                    + " Four are below 2^26, and the last below 2^27.");
    public static final Argument R =
            Argument.input("r", LONG).times(LIMBS).about("Clamped, in limbs below 2^26.");

    public static final Contract ABSORB =
            new Contract("POLY1305", 16, "Absorbs full blocks.", DATA, LENGTH, ACCUMULATOR, R) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorPoly1305(), new ScalarPoly1305());
                }
            };

    private static final String ROUTINE = "poly1305_processBlocks";
    private static final String METHOD =
            "void processMultipleBlocks(byte[] in, int offset, int length, long[] a, long[] r)";

    private static final Binding BINDING =
            new Binding(ABSORB, new JdkMethod(CLASS, METHOD))
                    .pass(DATA, range("in", "offset"))
                    .pass(LENGTH, parameter("length"))
                    .pass(ACCUMULATOR, array("a"))
                    .pass(R, array("r"))
                    .through(new Stub(ROUTINE, DATA, LENGTH, ACCUMULATOR, R).oftenEmpty())
                    .checkedByCallers();

    public Poly1305() {
        super(new Intrinsic("_" + ROUTINE, "poly1305", new Flag("UsePoly1305Intrinsics"), BINDING));
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        String limbs = "sun.security.util.math.intpoly.IntegerPolynomial1305";
        Class<?> field = JdkObjects.type(CLASS).getDeclaredField("ipl1305").getType();
        JdkObjects.expect(
                field.isAssignableFrom(JdkObjects.type(limbs))
                        && JdkObjects.constant(limbs, "NUM_LIMBS") == LIMBS
                        && JdkObjects.constant(limbs, "BITS_PER_LIMB") == LIMB_BITS,
                "Poly1305's limbs");
    }

    /** The key is RFC 8439's. The JDK's own code would start BigInteger in every program. */
    @Override
    public void complete(Sample sample, Binding binding) {
        sample.with("a", new long[LIMBS])
                .with("r", new long[] {0xbed685, 0x3555502, 0x47c036, 0x1003949, 0x806d5});
        sample.inLimbs(LIMB_BITS, 130, 5);
        sample.leaving(new long[] {0xcce8a9, 0x3da8e03, 0x8b32a7, 0xa93eb6, 0x67d3c9});
    }
}
