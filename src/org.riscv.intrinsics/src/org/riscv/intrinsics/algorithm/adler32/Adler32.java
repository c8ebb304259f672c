package org.riscv.intrinsics.algorithm.adler32;

import static org.riscv.intrinsics.binding.Source.address;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Secrecy.PLAIN;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** Adler-32, the checksum of a zlib stream. */
public final class Adler32 extends Algorithm {
    public static final int MODULUS = 65521;

    public static final Argument ADLER =
            Argument.sum("adler").is(PLAIN).about("Both halves are below 65521.");
    public static final Argument DATA = Argument.data("data").is(PLAIN);

    public static final Contract UPDATE =
            new Contract("ADLER32", 1, "Returns what zlib's `adler32` does.", ADLER, DATA, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Adler32Vector(), new Adler32Scalar());
                }
            };

    public static final JdkMethod ONE_BYTE = method("static int update(int adler, int b)");

    private static final Stub STUB = new Stub("updateBytesAdler32", ADLER, DATA, LENGTH);

    public Adler32() {
        super(
                of("updateBytes", "byte[]", range("data", "off")).alsoHookedAt(ONE_BYTE),
                of("updateByteBuffer", "long", address("data", "off")));
    }

    private static Intrinsic of(String name, String type, Source data) {
        String declaration =
                "static int " + name + "(int adler, " + type + " data, int off, int len)";
        Binding binding =
                new Binding(UPDATE, method(declaration))
                        .pass(ADLER, parameter("adler"))
                        .pass(DATA, data)
                        .pass(LENGTH, parameter("len"))
                        .through(STUB)
                        .checkedByCallers();
        return new Intrinsic(
                "_" + name + "Adler32", "adler32", new Flag("UseAdler32Intrinsics"), binding);
    }

    private static JdkMethod method(String declaration) {
        return new JdkMethod("java.util.zip.Adler32", declaration);
    }
}
