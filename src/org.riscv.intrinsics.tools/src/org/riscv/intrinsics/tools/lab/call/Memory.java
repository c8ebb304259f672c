package org.riscv.intrinsics.tools.lab.call;

import org.riscv.intrinsics.tools.lab.harness.Answers;
import org.riscv.intrinsics.tools.lab.harness.Layout;
import org.riscv.intrinsics.tools.lab.harness.Script;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** The bytes in and around the buffers of a call. */
public final class Memory {
    /** Stray writes up to this far from a buffer are seen even when nothing is traced. */
    private static final int MARGIN = 48;

    private final TreeMap<Long, byte[]> windows = new TreeMap<>();

    /** Adds junk that covers a range in an area, and a margin on each side where there is room. */
    void surround(long area, long start, long end, SplittableRandom junk) {
        long from = Math.max(area, start - MARGIN) & -Long.BYTES;
        long to = (Math.min(area + Layout.AREA_BYTES, end + MARGIN) + Long.BYTES - 1) & -Long.BYTES;
        byte[] bytes = new byte[(int) (to - from)];
        junk.nextBytes(bytes);
        windows.put(from, bytes);
    }

    public Memory copy() {
        Memory copy = new Memory();
        windows.forEach((address, bytes) -> copy.windows.put(address, bytes.clone()));
        return copy;
    }

    public byte[] read(long address, int length) {
        Map.Entry<Long, byte[]> window = windows.floorEntry(address);
        int start = (int) (address - window.getKey());
        return Arrays.copyOfRange(window.getValue(), start, start + length);
    }

    public byte[] read(Buffer buffer) {
        return read(buffer.address(), buffer.length());
    }

    public void write(Buffer buffer, byte[] bytes) {
        Map.Entry<Long, byte[]> window = windows.floorEntry(buffer.address());
        int start = (int) (buffer.address() - window.getKey());
        System.arraycopy(bytes, 0, window.getValue(), start, buffer.length());
    }

    /** The lowest address at which another state of the same memory differs. */
    public Optional<Long> firstDifference(Memory other) {
        for (Map.Entry<Long, byte[]> window : windows.entrySet()) {
            int at = Arrays.mismatch(window.getValue(), other.windows.get(window.getKey()));
            if (at >= 0) {
                return Optional.of(window.getKey() + at);
            }
        }
        return Optional.empty();
    }

    /** Takes over what an earlier call left around a buffer that has stayed in its place. */
    public void inherit(Memory earlier, Buffer buffer) {
        Map.Entry<Long, byte[]> window = earlier.windows.floorEntry(buffer.address());
        windows.put(window.getKey(), window.getValue());
    }

    /** Asks a script to write all of it, but for the surroundings of some buffers. */
    void store(Script script, List<Buffer> kept) {
        Map<Long, byte[]> fresh = new TreeMap<>(windows);
        kept.forEach(buffer -> fresh.remove(windows.floorKey(buffer.address())));
        fresh.forEach(script::store);
    }

    void fetch(Script script) {
        windows.forEach((address, bytes) -> script.fetch(address, bytes.length));
    }

    /** The same memory after the call, as {@link #fetch} asked for it. */
    public Memory fetched(Answers answers) {
        Memory after = new Memory();
        windows.forEach(
                (address, bytes) -> after.windows.put(address, answers.fetched(bytes.length)));
        return after;
    }
}
