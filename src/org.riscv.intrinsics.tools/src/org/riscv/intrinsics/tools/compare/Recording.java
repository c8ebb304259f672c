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
 * @param cold how many of the instructions were in code that was still warming up
 */
record Recording(Trace trace, int calls, Set<Region> regions, int cold) {
    private static final int RET = 0x00008067;
    private static final int COMPRESSED_RET = 0x8082;

    /** Cuts the records in place, unless {@code isWhole}, which takes all of them for one call. */
    static Recording of(byte[] bytes, CodeMap code, boolean isWhole) {
        ByteBuffer records = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Set<Region> regions = new LinkedHashSet<>();
        int calls = isWhole ? 1 : 0;
        int kept = 0;
        int cold = 0;
        boolean inside = isWhole;
        for (int at = 0; at < bytes.length; at += RECORD_BYTES) {
            Optional<Region> region = code.at(records.getLong(at));
            boolean outermost = !isWhole && region.isPresent() && region.get().isMeasuredCall();
            inside |= outermost;
            if (inside) {
                int insn = records.getInt(at + Long.BYTES);
                System.arraycopy(bytes, at, bytes, kept, RECORD_BYTES);
                kept += RECORD_BYTES;
                region.ifPresent(regions::add);
                cold += region.filter(Region::isWarmingUp).isPresent() ? 1 : 0;
                if (outermost && (insn == RET || insn == COMPRESSED_RET)) {
                    inside = false;
                    calls++;
                }
            }
        }
        return new Recording(new Trace(records.limit(kept)), calls, regions, cold);
    }
}
