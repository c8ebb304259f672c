package org.riscv.intrinsics.bench.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** A request, which is lines of records, and the reply that it must get. */
record RecordBatch(byte[] request, byte[] reply) {
    /** Requests from under 1 KiB to over 30 KiB: from part of a TLS record to several. */
    private static final int[] RECORD_COUNTS = {8, 16, 16, 32, 32, 64, 128, 384};

    private static final int TOKEN_BYTES = 24;

    /** The same batches in every run. Random tokens keep them from compressing to nothing. */
    static List<RecordBatch> assortment() {
        Random random = new Random(1);
        List<RecordBatch> batches = new ArrayList<>();
        for (int count : RECORD_COUNTS) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < count; i++) {
                byte[] token = new byte[TOKEN_BYTES];
                random.nextBytes(token);
                text.append("account=").append(random.nextInt(1_000_000));
                text.append(" amount=").append(random.nextInt(100_000));
                text.append(" token=").append(HexFormat.of().formatHex(token)).append('\n');
            }
            byte[] request = text.toString().getBytes(US_ASCII);
            batches.add(new RecordBatch(request, sorted(request)));
        }
        return batches;
    }

    /** The server's own work. */
    static byte[] sorted(byte[] request) {
        return new String(request, US_ASCII)
                .lines()
                .sorted()
                .collect(joining("\n"))
                .getBytes(US_ASCII);
    }
}
