package org.riscv.intrinsics.jit;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;

import java.util.function.IntBinaryOperator;

/** Switches, calls, exceptions and locks. A method named {@code call...} is never inlined. */
@RunWith(LongRun.Runner.class)
public class ControlTest extends CompilerTestBase {
    private interface Shape {
        int callSides();

        default int callCorners() {
            return callSides() + 100;
        }
    }

    private abstract static class Polygon implements Shape {
        abstract int callAngle(int turn);
    }

    private static final class Triangle extends Polygon {
        @Override
        public int callSides() {
            return 3;
        }

        @Override
        int callAngle(int turn) {
            return turn / 3;
        }
    }

    private static final class Square extends Polygon implements Runnable {
        @Override
        public void run() {}

        @Override
        public int callSides() {
            return 4;
        }

        @Override
        int callAngle(int turn) {
            return turn / 4;
        }
    }

    private static final Shape[] SHAPES = {new Triangle(), new Square(), () -> 0, () -> 1, null};
    private static final Object LOCK = new Object();

    static int switches(int key) {
        int dense =
                switch (key) {
                    case -1 -> 5;
                    case 0 -> 17;
                    case 1 -> key * 3;
                    case 2 -> 29;
                    case 3 -> 31;
                    case 4, 5 -> 37;
                    case 6 -> 41;
                    case 7 -> 43;
                    case 8 -> 47;
                    default -> 53;
                };
        return switch (key) {
            case Integer.MIN_VALUE -> dense + 1;
            case -2049 -> dense * 2;
            case -128 -> dense - 3;
            case 31 -> dense ^ 4;
            case 255 -> dense << 5;
            case 2047 -> dense | 6;
            case 0x8000 -> dense * 7;
            case 0x12345678 -> dense + 8;
            case Integer.MAX_VALUE -> dense - 9;
            default -> dense;
        };
    }

    static int dispatch(int which) {
        Shape shape = SHAPES[Math.floorMod(which, SHAPES.length)];
        return shape.callSides()
                + shape.callCorners()
                + (shape instanceof Polygon polygon ? polygon.callAngle(which) : 0);
    }

    static double callWithMany(
            int a,
            long b,
            float c,
            double d,
            Object e,
            int f,
            long g,
            int h,
            long i,
            int j,
            Object k,
            int l,
            double m,
            double n,
            double o,
            double p,
            double q,
            double r,
            float s,
            double t) {
        return a
                + 2.0 * b
                + 3 * c
                + 4 * d
                + (Integer) e
                + 5.0 * f
                + 6.0 * g
                + 7.0 * h
                + 8.0 * i
                + 9.0 * j
                + (Integer) k
                + 10.0 * l
                + m
                - n
                + 2 * o
                - 3 * p
                + q / 2
                - r / 3
                + 11 * s
                + 12 * t;
    }

    static double manyArguments(int a, float x) {
        return callWithMany(
                a, a + 1L, x, x + 1, 7, -a, a * 3L, a ^ 5, 1L << 40, ~a, 9, a - 1, 1, 2, 3, 4, 5, x,
                x * 2, 0.5);
    }

    static int callThrowing(int value) {
        if (value < 0) {
            throw value == -1 ? new IllegalStateException() : new UnsupportedOperationException();
        }
        return 100 / value;
    }

    static int catching(int value) {
        int trail = 1;
        try {
            try {
                trail += callThrowing(value);
            } catch (IllegalStateException e) {
                trail += 1000;
            } finally {
                trail *= 3;
            }
        } catch (ArithmeticException e) {
            trail -= 7;
        }
        return trail;
    }

    static int locking(int value) {
        synchronized (LOCK) {
            synchronized (SHAPES) {
                synchronized (LOCK) {
                    return callThrowing(value) + (Thread.holdsLock(LOCK) ? 1 : 0);
                }
            }
        }
    }

    static String indirect(int value) {
        IntBinaryOperator operator = value < 0 ? Math::max : (a, b) -> a * b + value;
        return "is " + operator.applyAsInt(value, 3);
    }

    @Test
    @LongRun
    public void denseAndSparseSwitches() {
        test("switches");
    }

    @Test
    @LongRun
    public void virtualAndInterfaceCalls() {
        test("dispatch");
    }

    @Test
    @LongRun
    public void argumentsOnTheStack() {
        test("manyArguments");
        test(
                "callWithMany",
                1,
                2L,
                3f,
                4.0,
                5,
                -6,
                7L,
                -8,
                9L,
                -10,
                11,
                -12,
                13.0,
                14.0,
                15.0,
                16.0,
                17.0,
                18.0,
                19f,
                20.0);
        test("manyArguments");
    }

    @Test
    @LongRun
    public void exceptionsFromInterpretedAndCompiledCallees() {
        test("catching");
        test("callThrowing");
        test("catching");
    }

    @Test
    @LongRun
    public void locksAreReleasedOnEveryPath() {
        test("locking");
    }

    @Test
    @LongRun
    public void lambdasAndConcatenation() {
        test("indirect");
    }
}
