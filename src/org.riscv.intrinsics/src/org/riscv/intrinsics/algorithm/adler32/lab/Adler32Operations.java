package org.riscv.intrinsics.algorithm.adler32.lab;

import static org.riscv.intrinsics.lab.Workloads.OFFSET;
import static org.riscv.intrinsics.lab.Workloads.window;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workloads;

import java.util.List;
import java.util.function.Supplier;
import java.util.zip.Adler32;

/** Adler-32 through the JDK's API. */
public final class Adler32Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return Workloads.ofChecksum(
                "adler32",
                () -> Peer.ofChecksum("adler32"),
                Adler32::new,
                "_updateBytesAdler32",
                (sum, in) -> size -> sum.update(in, OFFSET, size),
                "_updateByteBufferAdler32",
                (sum, in) -> size -> sum.update(window(in, size)));
    }
}
