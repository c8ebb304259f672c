package org.riscv.intrinsics.algorithm.crc.lab;

import static org.riscv.intrinsics.lab.Workloads.OFFSET;
import static org.riscv.intrinsics.lab.Workloads.window;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workloads;

import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32C;

/** CRC-32C through the JDK's API. */
public final class Crc32cOperations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return Workloads.ofChecksum(
                "crc32c",
                List::of,
                CRC32C::new,
                "_updateBytesCRC32C",
                (sum, in) -> size -> sum.update(in, OFFSET, size),
                "_updateDirectByteBufferCRC32C",
                (sum, in) -> size -> sum.update(window(in, size)));
    }
}
