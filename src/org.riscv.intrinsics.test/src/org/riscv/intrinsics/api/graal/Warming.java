package org.riscv.intrinsics.api.graal;

import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.hotspot.Hook;

import java.util.zip.CRC32;

/** Gets hot in code of its own, then in CRC32, whose sums it prints before and after. */
public final class Warming {
    private Warming() {}

    public static void main(String[] args) throws Exception {
        System.out.println(Scenario.CHECKSUM_ARRAYS.transcript());
        long total = 0;
        for (int i = 0; i < 300_000; i++) {
            total += Integer.toString(i & 255).length();
        }
        System.out.println("warm " + (total > 0));
        if (args.length > 0) {
            CRC32 crc = new CRC32();
            byte[] data = new byte[16];
            CompiledHooks.heat(Hook.CRC32_ARRAY, () -> crc.update(data));
            System.out.println(Scenario.CHECKSUM_ARRAYS.transcript());
        }
    }
}
