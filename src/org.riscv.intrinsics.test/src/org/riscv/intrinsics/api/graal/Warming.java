package org.riscv.intrinsics.api.graal;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Gets hot in code of its own, then in CRC32, whose sums it prints before and after. */
public final class Warming {
    private Warming() {}

    /** Too little work to make anything hot. */
    public static String sum() {
        CRC32 crc = new CRC32();
        crc.update("The same before and after. ".repeat(100).getBytes(StandardCharsets.US_ASCII));
        return "sum " + crc.getValue();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(sum());
        long total = 0;
        for (int i = 0; i < 300_000; i++) {
            total += Integer.toString(i & 255).length();
        }
        System.out.println("warm " + (total > 0));
        if (args.length > 0) {
            CRC32 crc = new CRC32();
            byte[] data = new byte[16];
            TopTier.heat("java.util.zip.CRC32.update([BII)V", () -> crc.update(data));
            System.out.println(sum());
        }
    }
}
