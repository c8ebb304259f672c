package org.riscv.intrinsics.algorithm.curves.lab;

import org.riscv.intrinsics.lab.Draw;

import java.math.BigInteger;
import java.util.stream.IntStream;

/** Between the limbs of the JDK's fields and whole numbers. */
final class FieldLimbs {
    private FieldLimbs() {}

    static BigInteger join(long[] limbs, int bits) {
        return IntStream.range(0, limbs.length)
                .mapToObj(i -> BigInteger.valueOf(limbs[i]).shiftLeft(i * bits))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** The last limb gets all that is left. */
    static long[] split(BigInteger number, int count, int bits) {
        return IntStream.range(0, count)
                .mapToLong(
                        i ->
                                number.shiftRight(i * bits).longValue()
                                        & (i + 1 < count ? (1L << bits) - 1 : -1))
                .toArray();
    }

    /** Limbs in a range. The special ones are at its ends, or near 0. */
    static long[] draw(Draw draw, int count, long least, long greatest) {
        long[] awkward = {least, greatest, greatest, greatest - 1, 0, 1};
        return draw.secret()
                .longs(count, least, greatest + 1)
                .map(
                        limb ->
                                switch (draw.fill()) {
                                    case RANDOM -> limb;
                                    case ZEROS -> least;
                                    case ONES -> greatest;
                                    case SPECIAL -> awkward[Math.floorMod(limb, awkward.length)];
                                })
                .toArray();
    }
}
