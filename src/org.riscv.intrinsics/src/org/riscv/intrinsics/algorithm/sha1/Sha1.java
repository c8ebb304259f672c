package org.riscv.intrinsics.algorithm.sha1;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** SHA-1 of FIPS 180-4. */
public final class Sha1 extends Digest {
    public static final int ROUNDS = 80;
    public static final Argument DATA = Argument.data("data");
    public static final Argument STATE =
            Argument.state("state", Argument.Width.INT).times(5).about("H0 to H4.");

    public static final Contract COMPRESS =
            new Contract("SHA1", 64, "Absorbs whole blocks.", DATA, STATE, Argument.LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(
                            new Sha1Kernel("sha1-v", Extension.V, Extension.ZBB),
                            new Sha1Kernel("sha1-scalar"));
                }
            };

    private static final Source WORDS =
            Source.array("this", new JdkField("sun.security.provider.SHA", "state", "[I"));
    private static final Intrinsic ONE =
            new Intrinsic(
                    "_sha_implCompress",
                    "sha1",
                    shaFlag("UseSHA1Intrinsics"),
                    one(COMPRESS, WORDS, "sha1_implCompress", /* isAsFastInHotSpot= */ false));

    public Sha1() {
        super(ONE, many(ONE, WORDS));
    }

    @Override
    public boolean isOfFips180() {
        return true;
    }

    /** A round's constant, from the square root of 2, 3, 5 or 10. */
    public static int constant(int round) {
        return (int) (long) (StrictMath.sqrt(new int[] {2, 3, 5, 10}[round / 20]) * 0x1p30);
    }
}
