package org.riscv.intrinsics.tools.compare;

import static org.riscv.intrinsics.tools.guest.Tracer.RECORD_BYTES;

import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.model.Trace;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * The stepper's records, cut to the measured calls: what lies between those is the driver's.
 *
 * @param calls how many whole calls were found
 * @param regions the code that they ran
 */
record Recording(Trace trace, int calls, Set<Region> regions) {
    private static final int RET = 0x00008067;
    private static final int COMPRESSED_RET = 0x8082;

    /** Cuts the records in place. */
    static Recording of(byte[] bytes, CodeMap code) {
        ByteBuffer records = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Set<Region> regions = new LinkedHashSet<>();
        int calls = 0;
        int kept = 0;
        boolean inside = false;
        for (int at = 0; at < bytes.length; at += RECORD_BYTES) {
            Optional<Region> region = code.at(records.getLong(at));
            boolean outermost = region.isPresent() && region.get().isMeasuredCall();
            inside |= outermost;
            if (inside) {
                int insn = records.getInt(at + Long.BYTES);
                System.arraycopy(bytes, at, bytes, kept, RECORD_BYTES);
                kept += RECORD_BYTES;
                region.ifPresent(regions::add);
                if (outermost && (insn == RET || insn == COMPRESSED_RET)) {
                    inside = false;
                    calls++;
                }
            }
        }
        return new Recording(new Trace(records.limit(kept)), calls, regions);
    }
}
