package org.riscv.intrinsics.algorithm.crc.lab;

import static org.riscv.intrinsics.lab.Workloads.OFFSET;
import static org.riscv.intrinsics.lab.Workloads.window;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workloads;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** CRC-32 through the JDK's API. */
public final class Crc32Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return Workloads.ofChecksum(
                "crc32",
                () ->
                        Stream.concat(
                                        Peer.ofChecksum("crc32").stream(),
                                        Stream.of(Peer.ofGcryptDigest("CRC32")))
                                .toList(),
                CRC32::new,
                "_updateBytesCRC32",
                (sum, in) -> size -> sum.update(in, OFFSET, size),
                "_updateByteBufferCRC32",
                (sum, in) -> size -> sum.update(window(in, size)));
    }
}
