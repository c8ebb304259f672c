package org.riscv.intrinsics.tools.lab.harness;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** What came of a {@link Script}, to be read in the order of its requests. */
public final class Answers {
    /** How a call ended. */
    public sealed interface Ending {}

    /**
     * The routine ran to its end.
     *
     * @param log what a traced routine noted, for {@link Replay}
     */
    public record Returned(long[] registers, ByteBuffer log) implements Ending {}

    /** A signal stopped the routine, and there are no further answers. */
    public record Stopped(Signal signal, long pc, long address) implements Ending {
        /** Whether it was the log that overflowed, which only an endless loop achieves. */
        public boolean isRunaway() {
            return signal == Signal.OUT_OF_TIME
                    || (address - Layout.OUTPUT) / Layout.PAGE == Layout.OUTPUT_BYTES / Layout.PAGE;
        }
    }

    private final ByteBuffer output;

    Answers(byte[] bytes) {
        output = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        output.position(Monitor.HEADER_BYTES);
    }

    public Ending call() {
        if (!output.hasRemaining()) {
            return new Stopped(
                    Signal.numbered(output.getLong(Monitor.SIGNAL)),
                    output.getLong(Monitor.FAULT_PC),
                    output.getLong(Monitor.FAULT_ADDRESS));
        }
        int logBytes = Math.toIntExact(output.getLong());
        ByteBuffer log = output.slice(output.position(), logBytes);
        output.position(output.position() + logBytes);
        long[] registers = new long[Monitor.REGISTERS];
        Arrays.setAll(registers, i -> output.getLong());
        return new Returned(registers, log);
    }

    public byte[] fetched(int length) {
        byte[] bytes = new byte[length];
        output.get(bytes);
        return bytes;
    }
}
