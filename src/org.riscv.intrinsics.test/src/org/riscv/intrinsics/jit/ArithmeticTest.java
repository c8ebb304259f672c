package org.riscv.intrinsics.jit;

import org.junit.Test;

/** Java's arithmetic, at the edges of each type. */
public class ArithmeticTest extends CompilerTestBase {
    static long[] ints(int a, int b) {
        return new long[] {
            a + b,
            a - b,
            a * b,
            -a,
            ~a,
            a & b,
            a | b,
            a ^ b,
            a & ~b,
            a | ~b,
            a << b,
            a >> b,
            a >>> b,
            a << 5,
            a >> 31,
            a >>> 1,
            a + 2047,
            a - 2048,
            a + 2048,
            5 - a,
            a & 0xffff,
            a * 10,
            a / 7,
            a % 10,
            a / -8,
            (byte) a,
            (short) a,
            (char) a,
            a & 0xffffffffL,
            (long) a * b,
            (a & 0xffffffffL) * 8 + b,
            Math.abs(a),
            Math.min(a, b),
            Math.max(a, b),
            Integer.compare(a, b),
            Integer.compareUnsigned(a, b),
            Integer.compare(a, b) > 0 ? a : 3,
            Integer.compare(a, 7) <= 0 ? 0 : b,
            Integer.compareUnsigned(b, a) == -1 ? a : b,
            0 < Integer.compare(b, 1) ? 5 : 6,
            a | 0x4000,
            a ^ 0x40000000,
            a & ~0x10000,
            a & 0x7fffffff,
            a | 0x80000000,
            Integer.signum(a),
            Integer.rotateLeft(a, b),
            Integer.rotateRight(a, 7),
            Integer.bitCount(a),
            Integer.numberOfLeadingZeros(a),
            Integer.numberOfTrailingZeros(a),
            Integer.reverseBytes(a),
            Integer.reverse(a),
            Short.reverseBytes((short) a),
            Character.reverseBytes((char) a),
            a < b ? 1 : 0,
            a <= b ? 1 : 0,
            a == b ? 0 : 1,
            a != 7 ? 1 : 0,
            (a & b) == 0 ? a : 9,
            a > b ? b : 100000,
            (byte) a < (byte) b ? 3 : 4
        };
    }

    static long[] longs(long a, long b) {
        return new long[] {
            a + b,
            a - b,
            a * b,
            -a,
            ~a,
            a & b,
            a | b,
            a ^ b,
            a & ~b,
            a << b,
            a >> b,
            a >>> b,
            a << 33,
            a >> 63,
            a >>> 32,
            a * 4 + b,
            a + 0x123456789abcdefL,
            a & 0xffffffff00000000L,
            a / 7,
            a % 1000,
            (int) a,
            (int) a + (int) b,
            (int) (a >>> 20) >>> 3,
            (short) a,
            (char) a,
            Math.abs(a),
            Math.min(a, b),
            Math.max(a, b),
            a | 1L << b,
            a ^ 1L << b,
            a & ~(1L << b),
            a >>> b & 1,
            a | 1L << 40,
            a ^ Long.MIN_VALUE,
            a & ~(1L << 31),
            a & 0xffffffffL,
            (int) a + b,
            Math.multiplyHigh(a, b),
            Math.unsignedMultiplyHigh(a, b),
            Long.compare(a, b),
            Long.compareUnsigned(a, b),
            Long.rotateLeft(a, (int) b),
            Long.rotateLeft(a, 13),
            Long.bitCount(a),
            Long.numberOfLeadingZeros(a),
            Long.numberOfTrailingZeros(a),
            Long.reverseBytes(a),
            a >= b ? 1 : 0,
            a == 0 ? 1 : 0,
            a < 0 ? b : a
        };
    }

    static int[] intQuotients(int a, int b) {
        return new int[] {
            Integer.divideUnsigned(a, b), Integer.remainderUnsigned(a, b), a / b, a % b
        };
    }

    static long[] longQuotients(long a, long b) {
        return new long[] {a / b, a % b, Long.divideUnsigned(a, b), Long.remainderUnsigned(a, b)};
    }

    static long exact(int operation, long a, long b) {
        return switch (operation & 7) {
            case 0 -> Math.addExact(a, b);
            case 1 -> Math.subtractExact(a, b);
            case 2 -> Math.multiplyExact(a, b);
            case 3 -> Math.negateExact(a);
            case 4 -> Math.addExact((int) a, (int) b);
            case 5 -> Math.subtractExact((int) a, (int) b);
            case 6 -> Math.multiplyExact((int) a, (int) b);
            default -> Math.negateExact((int) a);
        };
    }

    static double[] doubles(double a, double b) {
        return new double[] {
            a + b,
            a - b,
            a * b,
            a / b,
            a % b,
            -a,
            a * 0.3,
            Math.fma(a, b, 0.1),
            Math.copySign(3.0, b),
            Math.abs(a),
            Math.sqrt(a),
            Math.signum(a),
            Math.min(a, b),
            Math.max(a, b),
            Math.floor(a),
            Math.rint(a),
            Math.ceil(a),
            Math.round(a),
            Math.round(b),
            (float) a,
            (int) a,
            (long) a >> 11,
            (long) a & 0xffff,
            (char) a,
            Double.doubleToLongBits(a) >>> 32,
            Double.compare(a, b),
            a < b ? 1 : 0,
            a <= b ? 1 : 0,
            a > b ? a : b,
            a >= b ? 1 : 0,
            a == b ? 1 : 0,
            a != b ? 1 : 0,
            !(a < b) ? 2 : 3,
            !(a >= b) ? 0.0 : -0.0
        };
    }

    static float[] floats(float a, float b) {
        return new float[] {
            a + b,
            a - b,
            a * b,
            a / b,
            a % b,
            -a,
            a + 1.25f,
            Math.fma(a, b, 0.1f),
            Math.copySign(3f, b),
            Math.min(a, b),
            Math.max(a, b),
            Math.round(a),
            Math.abs(a),
            Math.signum(a),
            (float) ((double) a * b),
            (int) a >> 8,
            (int) a & 255,
            (long) a,
            Float.floatToIntBits(a) >> 8,
            a < b ? a : b,
            a == b ? 1 : 0,
            a != b ? 1 : 0,
            a >= b ? 1 : 0
        };
    }

    static double[] toFloats(long a) {
        return new double[] {
            a,
            (float) a,
            (int) a,
            (float) (int) a,
            Double.longBitsToDouble(a),
            Float.intBitsToFloat((int) a)
        };
    }

    @Test
    public void integers() {
        test("ints");
        test("longs");
    }

    @Test
    public void divisionByZeroThrowsAndByMinusOneWraps() {
        test("intQuotients");
        test("longQuotients");
    }

    @Test
    public void exactOperationsThrowOnOverflow() {
        long[] greatest = {Long.MAX_VALUE, Integer.MAX_VALUE};
        for (int width = 0; width < 2; width++) {
            long most = greatest[width];
            // The first round just fits, and the second just overflows.
            for (long over = 0; over < 2; over++) {
                test("exact", 4 * width, most - 1, 1 + over);
                test("exact", 4 * width + 1, -most, 1 + over);
                test("exact", 4 * width + 2, most / 2 + over, 2L);
                test("exact", 4 * width + 3, -most - over, 0L);
            }
        }
    }

    @Test
    public void floatingPoint() {
        test("doubles");
        test("floats");
        test("toFloats");
    }
}
