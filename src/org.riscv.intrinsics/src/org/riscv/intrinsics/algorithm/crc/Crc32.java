package org.riscv.intrinsics.algorithm.crc;

import static org.riscv.intrinsics.binding.Source.address;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Secrecy.PLAIN;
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

/** CRC-32, the checksum of zlib and Ethernet. */
public final class Crc32 extends Algorithm {
    public static final Argument CRC = Argument.sum("crc").is(PLAIN);
    public static final Argument DATA = Argument.data("data").is(PLAIN);
    public static final Argument VALUE = Argument.value("value", INT).is(PLAIN);

    public static final Contract UPDATE =
            new Contract("CRC32", 1, "Returns what zlib's `crc32` does.", CRC, DATA, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return Crc.CRC32.kernels();
                }
            };

    public static final Contract UPDATE_BYTE =
            new Contract("CRC32_BYTE", 1, "`CRC32` of the low byte of `value`.", CRC, VALUE) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new Crc32Byte());
                }
            };

    /** HotSpot keeps these intrinsics under {@code -XX:-InlineNatives}. */
    private static final Flag FLAG = new Flag("UseCRC32Intrinsics", List.of(), List.of());

    private static final Stub STUB = new Stub("updateBytesCRC32", CRC, DATA, LENGTH);

    public Crc32() {
        super(
                ofNative(
                        "_updateBytesCRC32",
                        bind(
                                "static int updateBytes0(int crc, byte[] b, int off, int len)",
                                range("b", "off")),
                        "static int updateBytes(int crc, byte[] b, int off, int len)"),
                ofNative(
                        "_updateByteBufferCRC32",
                        bind(
                                "static int updateByteBuffer0(int crc, long addr, int off, int"
                                        + " len)",
                                address("addr", "off")),
                        "static int updateByteBuffer(int crc, long addr, int off, int len)"),
                ofNative(
                        "_updateCRC32",
                        new Binding(UPDATE_BYTE, method("static int update(int crc, int b)"))
                                .pass(CRC, parameter("crc"))
                                .pass(VALUE, parameter("b")),
                        "void update(int b)"));
    }

    private static Intrinsic ofNative(String name, Binding binding, String caller) {
        return new Intrinsic(name, "crc32", FLAG, binding)
                .hookedAt(method(caller))
                .alsoInC1()
                .alsoInInterpreter(method(caller));
    }

    private static Binding bind(String declaration, Source data) {
        return new Binding(UPDATE, method(declaration))
                .pass(CRC, parameter("crc"))
                .pass(DATA, data)
                .pass(LENGTH, parameter("len"))
                .through(STUB)
                .checkedByCallers();
    }

    private static JdkMethod method(String declaration) {
        return new JdkMethod("java.util.zip.CRC32", declaration);
    }
}
