package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.asm.Extension;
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

/** SHA-256 of FIPS 180-4, and with it SHA-224. */
public final class Sha256 extends Digest {
    public static final Argument DATA = Argument.data("data");
    public static final Argument STATE =
            Argument.state("state", Argument.Width.INT).times(8).about("H0 to H7.");

    public static final Contract COMPRESS =
            new Contract("SHA256", 64, "Absorbs whole blocks.", DATA, STATE, Argument.LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(
                            new ZvknhSha2("sha256-zvknh", this, Variant.SHA256),
                            new Sha2Kernel(
                                    "sha256-v", this, Variant.SHA256, Extension.V, Extension.ZBB),
                            new Sha2Kernel("sha256-scalar", this, Variant.SHA256));
                }
            };

    private static final Source WORDS =
            Source.array("this", new JdkField("sun.security.provider.SHA2", "state", "[I"));
    private static final Intrinsic ONE =
            new Intrinsic(
                    "_sha2_implCompress",
                    "sha256",
                    shaFlag("UseSHA256Intrinsics"),
                    one(COMPRESS, WORDS, "sha256_implCompress", /* isAsFastInHotSpot= */ true));

    public Sha256() {
        super(ONE, many(ONE, WORDS));
    }

    @Override
    public boolean isOfFips180() {
        return true;
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        sample.with(JdkMethod.THIS, JdkObjects.create("sun.security.provider.SHA2$SHA256"));
    }
}
