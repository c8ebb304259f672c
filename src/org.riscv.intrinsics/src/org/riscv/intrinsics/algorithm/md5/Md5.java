package org.riscv.intrinsics.algorithm.md5;

import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.INT;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** MD5 of RFC 1321. The JDK pads the message, and hands over whole blocks. */
public final class Md5 extends Digest {
    public static final int BLOCK = 64;

    public static final Argument DATA = Argument.data("data");
    public static final Argument STATE = Argument.state("state", INT).times(4).about("A to D.");

    public static final Contract COMPRESS =
            new Contract("MD5", BLOCK, "Absorbs whole blocks.", DATA, STATE, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new ScalarMd5());
                }
            };

    private static final String CLASS = "sun.security.provider.MD5";

    private static final Source WORDS = Source.array("this", new JdkField(CLASS, "state", "[I"));
    private static final Flag FLAG = new Flag("UseMD5Intrinsics");

    private static final Intrinsic ONE = new Intrinsic("_md5_implCompress", "md5", FLAG, one());

    public Md5() {
        super(ONE, many(ONE, WORDS));
    }

    private static Binding one() {
        return new Binding(COMPRESS, new JdkMethod(CLASS, "void implCompress0(byte[] b, int ofs)"))
                .pass(DATA, Source.range("b", "ofs"))
                .pass(STATE, WORDS)
                .pass(LENGTH, Source.constant(BLOCK))
                .through(new Stub("md5_implCompress", DATA, STATE))
                .checkedByCallers();
    }
}
