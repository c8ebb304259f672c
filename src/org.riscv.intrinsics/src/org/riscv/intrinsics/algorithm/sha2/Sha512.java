package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** SHA-512 of FIPS 180-4, and with it SHA-384 and the others that are cut from it. */
public final class Sha512 extends Digest {
    public static final Argument DATA = Argument.data("data");
    public static final Argument STATE =
            Argument.state("state", Argument.Width.LONG).times(8).about("H0 to H7.");

    public static final Contract COMPRESS =
            new Contract("SHA512", 128, "Absorbs whole blocks.", DATA, STATE, Argument.LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(
                            new ZvknhSha2("sha512-zvknh", this, Variant.SHA512),
                            new Sha2Kernel("sha512-scalar", this, Variant.SHA512));
                }
            };

    private static final Source WORDS =
            Source.array("this", new JdkField("sun.security.provider.SHA5", "state", "[J"));
    private static final Intrinsic ONE =
            new Intrinsic(
                    "_sha5_implCompress",
                    "sha512",
                    shaFlag("UseSHA512Intrinsics"),
                    one(COMPRESS, WORDS, "sha512_implCompress", /* isAsFastInHotSpot= */ true));

    public Sha512() {
        super(ONE, many(ONE, WORDS));
    }

    @Override
    public boolean isOfFips180() {
        return true;
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        sample.with(JdkMethod.THIS, JdkObjects.create("sun.security.provider.SHA5$SHA512"));
    }
}
