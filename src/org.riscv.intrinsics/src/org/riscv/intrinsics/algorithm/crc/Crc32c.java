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
                    "CRC32C",
                    1,
                    "Returns the Castagnoli register after `data`. The caller inverts it before and"
                            + " after.",
                    CRC,
                    DATA,
                    LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return Crc.CRC32C.kernels();
                }
            };

    private static final String CLASS = "java.util.zip.CRC32C";
    private static final Argument TABLE = Argument.input("table", INT);
    private static final Stub STUB = new Stub("updateBytesCRC32C", CRC, DATA, LENGTH, TABLE);

    public Crc32c() {
        super(
                intrinsic(
                                "_updateBytesCRC32C",
                                "static int updateBytes(int crc, byte[] b, int off, int end)",
                                range("b", "off"))
                        .alsoInInterpreter(
                                new JdkMethod(CLASS, "void update(byte[] b, int off, int len)")),
                intrinsic(
                        "_updateDirectByteBufferCRC32C",
                        "static int updateDirectByteBuffer(int crc, long address, int off, int"
                                + " end)",
                        address("address", "off")));
    }

    private static Intrinsic intrinsic(String name, String declaration, Source data) {
        Binding binding =
                new Binding(UPDATE, new JdkMethod(CLASS, declaration))
                        .pass(CRC, parameter("crc"))
                        .pass(DATA, data)
                        .pass(LENGTH, end("end", "off"))
                        .pass(TABLE, unused())
                        .through(STUB)
                        .checkedByCallers();
        return new Intrinsic(name, "crc32c", new Flag("UseCRC32CIntrinsics"), binding);
    }
}
