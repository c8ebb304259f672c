package org.riscv.intrinsics.tools.lab.call;

/**
 * Where the buffers of a call lie.
 *
 * @param inOffset the address of the input, modulo 16
 * @param outOffset that of the output, unless it overlaps the input
 * @param lead how many bytes the output starts before the input, or {@link #APART}
 * @param atEnd whether buffers lie as near as they can to the guard page after them, not the one
 *     before
 * @param skewed whether keys and state have no more alignment than their contract promises
 */
public record Placement(int inOffset, int outOffset, int lead, boolean atEnd, boolean skewed) {
    public static final int APART = Integer.MAX_VALUE;

    /** Offsets count modulo this. */
    public static final int ALIGNMENT = 16;

    /** Input and output apart, at the same offset. */
    public static Placement at(int offset) {
        return new Placement(offset, offset, APART, false, false);
    }

    public boolean overlaps() {
        return lead != APART;
    }

    public Placement withOffsets(int in, int out) {
        return new Placement(in, out, lead, atEnd, skewed);
    }

    public Placement withLead(int bytes) {
        return new Placement(inOffset, outOffset, bytes, atEnd, skewed);
    }

    public Placement withAtEnd(boolean end) {
        return new Placement(inOffset, outOffset, lead, end, skewed);
    }

    public Placement unskewed() {
        return new Placement(inOffset, outOffset, lead, atEnd, false);
    }
}
