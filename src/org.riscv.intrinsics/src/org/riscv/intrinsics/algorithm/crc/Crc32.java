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
import org.riscv.intrinsics.binding.Jdk;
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
                ofRange("_updateBytesCRC32", "updateBytes", "byte[]", range("data", "off")),
                ofRange(
                        "_updateByteBufferCRC32",
                        "updateByteBuffer",
                        "long",
                        address("data", "off")),
                ofByte());
    }

    private static Intrinsic ofRange(String name, String caller, String type, Source data) {
        String parameters = "(int crc, " + type + " data, int off, int len)";
        Binding binding =
                new Binding(UPDATE, method("static int " + caller + "0" + parameters))
                        .pass(CRC, parameter("crc"))
                        .pass(DATA, data)
                        .pass(LENGTH, parameter("len"))
                        .through(STUB)
                        .checkedByCallers();
        return ofNative(name, binding, method("static int " + caller + parameters));
    }

    private static Intrinsic ofByte() {
        Binding binding = new Binding(UPDATE_BYTE, method("static int update(int crc, int b)"));
        binding.pass(CRC, parameter("crc")).pass(VALUE, parameter("b"));
        return ofNative("_updateCRC32", binding, method("void update(int b)"));
    }

    private static Intrinsic ofNative(String name, Binding binding, JdkMethod caller) {
        Intrinsic intrinsic = new Intrinsic(name, "crc32", FLAG, binding);
        // Before that JDK, C1 for riscv64 aborts at these once the flag is on.
        return intrinsic.slotSince(Jdk.USUAL).inC1Since(Jdk.USUAL).alsoInInterpreter(caller);
    }

    private static JdkMethod method(String declaration) {
        return new JdkMethod("java.util.zip.CRC32", declaration);
    }
}
