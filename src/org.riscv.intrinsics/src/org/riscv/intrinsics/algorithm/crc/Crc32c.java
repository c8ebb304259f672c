package org.riscv.intrinsics.algorithm.crc;

import static org.riscv.intrinsics.algorithm.crc.Crc32.CRC;
import static org.riscv.intrinsics.algorithm.crc.Crc32.DATA;
import static org.riscv.intrinsics.binding.Source.address;
import static org.riscv.intrinsics.binding.Source.end;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.binding.Source.unused;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.INT;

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

/** CRC-32C, Castagnoli's checksum. */
public final class Crc32c extends Algorithm {
    public static final Contract UPDATE =
            new Contract(
                    "CRC32C", 1, "Returns the CRC register, not inverted.", CRC, DATA, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return Crc.CRC32C.kernels();
                }
            };

    private static final String CLASS = "java.util.zip.CRC32C";
    private static final Argument TABLE = Argument.input("table", INT);
    private static final Stub STUB = new Stub("updateBytesCRC32C", CRC, DATA, LENGTH, TABLE);
    private static final JdkMethod CALLER =
            new JdkMethod(CLASS, "void update(byte[] b, int off, int len)");

    private static final JdkMethod BUFFER_CALLER =
            new JdkMethod(CLASS, "void update(java.nio.ByteBuffer buffer)");

    public Crc32c() {
        super(
                of("updateBytes", "byte[]", range("data", "off"))
                        .alsoInInterpreter(CALLER, BUFFER_CALLER),
                of("updateDirectByteBuffer", "long", address("data", "off"))
                        .alsoInInterpreter(BUFFER_CALLER));
    }

    private static Intrinsic of(String name, String type, Source data) {
        String declaration =
                "static int " + name + "(int crc, " + type + " data, int off, int end)";
        Binding binding =
                new Binding(UPDATE, new JdkMethod(CLASS, declaration))
                        .pass(CRC, parameter("crc"))
                        .pass(DATA, data)
                        .pass(LENGTH, end("end", "off"))
                        .pass(TABLE, unused())
                        .through(STUB)
                        .checkedByCallers();
        return new Intrinsic(
                        "_" + name + "CRC32C", "crc32c", new Flag("UseCRC32CIntrinsics"), binding)
                .inC1Since(28);
    }
}
