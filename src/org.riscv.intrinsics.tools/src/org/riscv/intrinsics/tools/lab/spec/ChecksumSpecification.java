package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Checksums;

import java.nio.ByteBuffer;

/** CRC32, CRC32C and Adler32. */
final class ChecksumSpecification extends Specification {
    ChecksumSpecification(Contract contract) {
        super(contract, 1);
    }

    @Override
    public boolean hasSecrets() {
        return false;
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.put("crc", ByteBuffer.wrap(draw.data(Integer.BYTES)).getInt());
        state.put("adler", adlerHalf(draw) << 16 | adlerHalf(draw));
        state.put("value", draw.secret().nextInt());
        return state;
    }

    private static int adlerHalf(Draw draw) {
        return switch (draw.fill()) {
            case RANDOM -> draw.secret().nextInt(Checksums.ADLER_MODULUS);
            case ZEROS -> 0;
            case ONES -> Checksums.ADLER_MODULUS - 1;
            case SPECIAL -> Checksums.ADLER_MODULUS - 0xff * draw.secret().nextInt(1, 4);
        };
    }

    @Override
    public void apply(Values call, Draw draw) {
        byte[] data = has("value") ? new byte[] {(byte) call.integer("value")} : call.bytes("data");
        call.put(
                Values.RESULT,
                switch (contract()) {
                    case ADLER32 -> Checksums.adler32(call.integer("adler"), data);
                    case CRC32C -> Checksums.crc32c(call.integer("crc"), data);
                    default -> Checksums.crc32(call.integer("crc"), data);
                });
    }
}
