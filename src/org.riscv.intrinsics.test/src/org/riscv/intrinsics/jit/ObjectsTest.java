package org.riscv.intrinsics.jit;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;

import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** Fields, arrays, allocation, type checks and atomics. */
@RunWith(LongRun.Runner.class)
public class ObjectsTest extends CompilerTestBase {
    private static final VarHandle BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private static final class Box {
        byte small;
        char letter;
        short half;
        boolean flag;
        float single;
        volatile int counter;
        volatile long wide;
        volatile double real;
        volatile Object next;
    }

    /** Where an object goes so that it must really be made. */
    static volatile Object escaped;

    record Made(double first, int second) {}

    static void construction() throws ReflectiveOperationException {
        Differential.compile(Made.class.getDeclaredConstructors()[0]);
        Object made = Made.class.getDeclaredConstructors()[0].newInstance(0.5, 7);
        Differential.require(made.toString().equals("Made[first=0.5, second=7]"), made.toString());
    }

    static Object[] fields(int a, Object other) {
        Box box = new Box();
        escaped = box;
        box.small = (byte) a;
        box.letter = (char) a;
        box.half = (short) a;
        box.flag = a < 0;
        box.single = a;
        box.counter = a;
        box.wide = a * 3L;
        box.real = a / 3.0;
        box.next = other;
        Box same = (Box) escaped;
        return new Object[] {
            same.small + 0,
            same.small & 0xff,
            same.letter + 0L,
            same.half + 0L,
            same.flag,
            same.single,
            same.counter & 0xffffffffL,
            same.wide,
            same.real,
            same.next
        };
    }

    static long elements(int[] values, int index) {
        long sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum = sum * 31 + values[i];
            values[i] ^= i;
        }
        return sum + values[index];
    }

    static Object[] allocations(byte length) {
        return new Object[] {
            new byte[length],
            new long[length],
            new String[length],
            new int[2][length & 3],
            new char[3]
        };
    }

    static Object[] copies(int[] values, byte from) {
        int[] twin = values.clone();
        System.arraycopy(twin, from, twin, 0, twin.length - from);
        return new Object[] {twin, Arrays.copyOf(values, 50)};
    }

    static int types(Object value) {
        int bits = value instanceof Number ? 1 : 0;
        bits |= value instanceof Comparable ? 2 : 0;
        bits |= value instanceof Object[] ? 4 : 0;
        bits |= value instanceof Collection ? 8 : 0;
        bits |= value instanceof String ? 16 : 0;
        bits |= value instanceof Serializable ? 32 : 0;
        return bits | (value != null && value.getClass().isArray() ? 64 : 0);
    }

    static Object storeAndCast(Object array, Object value) {
        ((Object[]) array)[0] = value;
        return (CharSequence) value;
    }

    static Object[] atomics(int a, Object other) {
        AtomicInteger one = new AtomicInteger(a);
        AtomicLong two = new AtomicLong(a * 5L);
        AtomicReference<Object> three = new AtomicReference<>(other);
        escaped = new Object[] {one, two, three};
        return new Object[] {
            one.compareAndSet(-1, 9),
            one.getAndAdd(a),
            one.getAndSet(-3),
            one.compareAndExchange(-3, a),
            one.get(),
            two.compareAndSet(-5, 1L << 40),
            two.incrementAndGet(),
            two.getAndSet(a),
            two.get(),
            three.compareAndSet(null, "set"),
            three.compareAndSet(other, "again"),
            three.getAndSet(other),
            three.get()
        };
    }

    static long views(long value, byte offset) {
        byte[] bytes = new byte[24];
        BYTES.set(bytes, offset + 1, value);
        return (long) BYTES.get(bytes, 3) + bytes[2];
    }

    static Object[] strings(String a, String b) {
        return new Object[] {
            a.equals(b),
            a.compareTo(b),
            a.indexOf(b),
            a.indexOf('q'),
            a.hashCode(),
            a.toCharArray(),
            new StringBuilder(a).append(b.length()).toString()
        };
    }

    @Test
    @LongRun
    public void fieldsOfEveryWidth() {
        test("fields");
    }

    @Test
    @LongRun
    public void aConstructorGetsItsReceiver() {
        run("construction");
    }

    @Test
    @LongRun
    public void arrays() {
        test("elements");
        test("allocations");
        test("copies");
    }

    @Test
    @LongRun
    public void typeChecks() {
        test("types");
        test("storeAndCast");
    }

    @Test
    @LongRun
    public void atomicsAndViews() {
        test("atomics");
        test("views");
    }

    @Test
    @LongRun
    public void stringOperations() {
        test("strings");
    }
}
