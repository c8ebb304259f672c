package org.riscv.intrinsics.algorithm.loops.graal;

import static jdk.graal.compiler.nodes.extended.BranchProbabilityNode.FREQUENT_PROBABILITY;
import static jdk.graal.compiler.nodes.extended.BranchProbabilityNode.LIKELY_PROBABILITY;
import static jdk.graal.compiler.nodes.extended.BranchProbabilityNode.NOT_FREQUENT_PROBABILITY;
import static jdk.graal.compiler.nodes.extended.BranchProbabilityNode.probability;

import jdk.graal.compiler.api.replacements.Snippet;
import jdk.graal.compiler.nodes.DeoptimizeNode;
import jdk.graal.compiler.nodes.extended.BranchProbabilityNode;
import jdk.graal.compiler.replacements.Snippets;
import jdk.internal.misc.Unsafe;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;

/**
 * The JDK's loops over strings and arrays, each as some Java round a kernel. A range that is wrong
 * is left to the interpreter, which throws what the JDK does.
 */
@SuppressWarnings("ReferenceEquality") // Of arrays, which must not overlap.
final class LoopSnippets implements Snippets {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    /** Where the elements start, in an array of bytes, chars or ints alike. */
    private static final long BASE = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private static final int SHORT_BYTES = 32;
    private static final int MOST_BYTES = 1 << 30;
    private static final int LATIN1 = 0xff;
    private static final int ASCII = 0x7f;

    private LoopSnippets() {}

    /**
     * A short array is read as the object's aligned words. The first may start with the length, and
     * the last may end in padding.
     */
    @Snippet
    static boolean same(byte[] one, byte[] other) {
        int length = one.length;
        if (probability(NOT_FREQUENT_PROBABILITY, length != other.length)) {
            return false;
        }
        if (probability(NOT_FREQUENT_PROBABILITY, length > SHORT_BYTES)) {
            return mismatch(one, BASE, other, BASE, length) == length;
        }
        long end = BASE + length;
        long last = (end - 1) & -Long.BYTES;
        if (probability(NOT_FREQUENT_PROBABILITY, length == 0)) {
            return true;
        }
        for (long at = BASE & -Long.BYTES; probability(0.5, at < last); at += Long.BYTES) {
            if (probability(0.3, UNSAFE.getLong(one, at) != UNSAFE.getLong(other, at))) {
                return false;
            }
        }
        return (UNSAFE.getLong(one, last) ^ UNSAFE.getLong(other, last)) << (-end * Byte.SIZE) == 0;
    }

    @Snippet
    static int compareLatin1(byte[] one, byte[] other) {
        int common = Math.min(one.length, other.length);
        int at = 0;
        if (probability(LIKELY_PROBABILITY, common != 0 && byteAt(one, 0) == byteAt(other, 0))) {
            at = mismatch(one, BASE, other, BASE, common);
        }
        return probability(FREQUENT_PROBABILITY, at < common)
                ? byteAt(one, at) - byteAt(other, at)
                : one.length - other.length;
    }

    @Snippet
    static int compareUtf16(byte[] one, byte[] other) {
        int common = Math.min(one.length, other.length) & -Character.BYTES;
        int at = mismatch(one, BASE, other, BASE, common);
        return probability(FREQUENT_PROBABILITY, at < common)
                ? charAt(one, at >> 1) - charAt(other, at >> 1)
                : (one.length >> 1) - (other.length >> 1);
    }

    /** The caller compares what is left, whose number a result below 0 is the complement of. */
    @Snippet
    static int vectorizedMismatch(
            Object one, long at, Object other, long otherAt, int count, int shift) {
        require(count >= 0);
        int taken = Math.min(count, MOST_BYTES >> shift);
        int first = mismatch(one, at, other, otherAt, taken << shift) >> shift;
        return probability(0.5, first < taken) ? first : ~(count - taken);
    }

    @Snippet
    static int indexOfByte(byte[] text, int wanted, int from, int end) {
        if (probability(NOT_FREQUENT_PROBABILITY, from >= end)) {
            return -1;
        }
        requireRange(from, end - from, text.length);
        int at = from + findByte(text, BASE + from, end - from, wanted & LATIN1);
        return probability(LIKELY_PROBABILITY, at < end) ? at : -1;
    }

    @Snippet
    static int indexOfChar(byte[] text, int wanted, int from, int end) {
        if (probability(NOT_FREQUENT_PROBABILITY, from >= end || wanted >>> Character.SIZE != 0)) {
            return -1;
        }
        requireRange(from, end - from, text.length >> 1);
        int at = from + findChar(text, chars(from), end - from, wanted);
        return probability(LIKELY_PROBABILITY, at < end) ? at : -1;
    }

    @Snippet
    static int indexOfLatin1(byte[] text, int end, byte[] word, int size, int from) {
        return indexOf(text, end, word, size, from, 0);
    }

    @Snippet
    static int indexOfUtf16(byte[] text, int end, byte[] word, int size, int from) {
        return indexOf(text, end, word, size, from, 1);
    }

    /** Finds the word's first letter, tries its last, and only then compares it all. */
    private static int indexOf(byte[] text, int end, byte[] word, int size, int from, int shift) {
        requireRange(0, end, text.length >> shift);
        requireRange(1, size - 1, word.length >> shift);
        require(from >= 0);
        int starts = end - size + 1;
        int bytes = size << shift;
        int lastByte = byteAt(word, bytes - (1 << shift));
        for (int at = from; probability(FREQUENT_PROBABILITY, at < starts); at++) {
            at +=
                    shift == 0
                            ? findByte(text, BASE + at, starts - at, byteAt(word, 0))
                            : findChar(text, chars(at), starts - at, charAt(word, 0));
            if (probability(NOT_FREQUENT_PROBABILITY, at == starts)) {
                break;
            }
            if (probability(0.3, byteAt(text, (at + size - 1) << shift) == lastByte)
                    && probability(
                            0.5,
                            mismatch(text, BASE + (at << shift), word, BASE, bytes) == bytes)) {
                return at;
            }
        }
        return -1;
    }

    @Snippet
    static int countPositives(byte[] text, int from, int count) {
        requireRange(from, count, text.length);
        return findNegative(text, BASE + from, count);
    }

    @Snippet
    static void inflateToChars(byte[] text, int from, char[] out, int to, int count) {
        requireRange(from, count, text.length);
        requireRange(to, count, out.length);
        inflate(text, BASE + from, out, chars(to), count);
    }

    @Snippet
    static void inflateToUtf16(byte[] text, int from, byte[] out, int to, int count) {
        requireRange(from, count, text.length);
        requireRange(to, count, out.length >> 1);
        require(text != out);
        inflate(text, BASE + from, out, chars(to), count);
    }

    @Snippet
    static int compressChars(char[] text, int from, byte[] out, int to, int count) {
        return narrow(text, text.length, from, out, to, count, LATIN1);
    }

    @Snippet
    static int compressToAscii(char[] text, int from, byte[] out, int to, int count) {
        return narrow(text, text.length, from, out, to, count, ASCII);
    }

    @Snippet
    static int compressUtf16(byte[] text, int from, byte[] out, int to, int count) {
        require(text != out);
        return narrow(text, text.length >> 1, from, out, to, count, LATIN1);
    }

    private static int narrow(
            Object text, int size, int from, byte[] out, int to, int count, int most) {
        requireRange(from, count, size);
        requireRange(to, count, out.length);
        return compress(text, chars(from), out, BASE + to, count, most);
    }

    @Snippet
    static int hashOfLatin1(int hash, byte[] array, int from, int count) {
        requireRange(from, count, array.length);
        return hashLatin1(hash, array, BASE + from, count);
    }

    @Snippet
    static int hashOfBytes(int hash, byte[] array, int from, int count) {
        requireRange(from, count, array.length);
        return hashBytes(hash, array, BASE + from, count);
    }

    @Snippet
    static int hashOfUtf16(int hash, byte[] array, int from, int count) {
        requireRange(from, count, array.length >> 1);
        return hashChars(hash, array, chars(from), count);
    }

    @Snippet
    static int hashOfChars(int hash, char[] array, int from, int count) {
        requireRange(from, count, array.length);
        return hashChars(hash, array, chars(from), count);
    }

    @Snippet
    static int hashOfInts(int hash, int[] array, int from, int count) {
        requireRange(from, count, array.length);
        return hashInts(hash, array, BASE + (long) Integer.BYTES * from, count);
    }

    private static long chars(int index) {
        return BASE + (long) Character.BYTES * index;
    }

    private static int byteAt(byte[] array, int index) {
        return UNSAFE.getByte(array, BASE + index) & LATIN1;
    }

    private static int charAt(byte[] array, int index) {
        return UNSAFE.getChar(array, chars(index));
    }

    private static void requireRange(int from, int count, int size) {
        require((from | count | (size - from) | (size - from - count)) >= 0);
    }

    private static void require(boolean holds) {
        if (probability(BranchProbabilityNode.DEOPT_PROBABILITY, !holds)) {
            DeoptimizeNode.deopt(
                    DeoptimizationAction.None, DeoptimizationReason.BoundsCheckException);
        }
    }

    private static native int mismatch(Object one, long at, Object other, long otherAt, int length);

    private static native int findByte(Object data, long at, int length, int wanted);

    private static native int findChar(Object data, long at, int length, int wanted);

    private static native int findNegative(Object data, long at, int length);

    private static native void inflate(Object data, long at, Object out, long outAt, int length);

    private static native int compress(
            Object data, long at, Object out, long outAt, int length, int most);

    private static native int hashLatin1(int hash, Object data, long at, int length);

    private static native int hashBytes(int hash, Object data, long at, int length);

    private static native int hashChars(int hash, Object data, long at, int length);

    private static native int hashInts(int hash, Object data, long at, int length);
}
