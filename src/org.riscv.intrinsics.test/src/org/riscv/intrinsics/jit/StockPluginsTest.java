package org.riscv.intrinsics.jit;

import static org.riscv.intrinsics.jit.Differential.require;

import static java.nio.charset.StandardCharsets.UTF_8;

import jdk.vm.ci.runtime.JVMCI;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.api.graal.TopTier;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Executable;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** The JDK's methods for which Graal brings plugins of its own. */
@RunWith(LongRun.Runner.class)
public class StockPluginsTest extends CompilerTestBase {
    private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
    private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
    private static final VarHandle DOUBLES = MethodHandles.arrayElementVarHandle(double[].class);
    private static final ScopedValue<Integer> SCOPED = ScopedValue.newInstance();

    /** What calls the hooks of HotSpot's own stubs, and other natives. */
    private static final List<String> CALLERS =
            List.of(
                    "sun.security.provider.SHA::implCompress",
                    "sun.security.provider.SHA2::implCompress",
                    "sun.security.provider.SHA5::implCompress",
                    "sun.security.provider.SHA3::implCompress",
                    "sun.security.provider.DigestBase::implCompressMultiBlock",
                    "java.util.Base64$Encoder::encode0",
                    "java.util.Base64$Decoder::decode0",
                    "java.math.BigInteger::mulAdd",
                    "java.math.BigInteger::montgomeryMultiply",
                    "java.math.BigInteger::primitiveRightShift",
                    "java.lang.String::getChars",
                    "java.lang.StringUTF16::toBytes([C",
                    "jdk.internal.misc.Unsafe::copyMemory(Ljava",
                    "jdk.internal.misc.Unsafe::setMemory(Ljava",
                    "java.lang.ref.Reference::refersToImpl",
                    "java.lang.ref.Reference::clearImpl",
                    "java.lang.ref.PhantomReference::refersToImpl",
                    "java.lang.ref.PhantomReference::clearImpl",
                    "java.lang.ScopedValue::get",
                    "java.lang.ScopedValue$Cache::put");

    static int spin(int turns) {
        for (int i = 0; i < turns; i++) {
            Thread.onSpinWait();
        }
        return turns;
    }

    @Test
    public void aSpinWaitIsAPause() {
        test("spin", 3);
    }

    static double[] elementary(double x) {
        return new double[] {
            Math.sin(x),
            Math.cos(x),
            Math.tan(x),
            Math.exp(x),
            Math.log(x),
            Math.log10(x),
            Math.pow(x, 2.5),
            Math.pow(x, 2),
            Math.pow(x, 0.5),
            Math.pow(x, -1),
            Math.pow(2, x),
            x % 1.5
        };
    }

    static Object[] narrowAtomics(byte[] bytes, short[] shorts, double[] doubles) {
        return new Object[] {
            (boolean) BYTES.compareAndSet(bytes, 1, (byte) -2, (byte) 5),
            (byte) BYTES.getAndAdd(bytes, 2, (byte) 127),
            (short) SHORTS.compareAndExchange(shorts, 1, (short) -2, (short) -7),
            (short) SHORTS.getAndSet(shorts, 0, (short) 9),
            (double) DOUBLES.compareAndExchange(doubles, 0, 0.5, -0.0)
        };
    }

    static Object[] classes(Object value) {
        Class<?> type = value.getClass();
        synchronized (value) {
            value.notify();
            value.notifyAll();
        }
        return new Object[] {
            type.getSuperclass(),
            type.isHidden(),
            type.isAssignableFrom(String.class),
            Comparable.class.isAssignableFrom(type),
            type.isInstance(""),
            type.cast(value),
            System.identityHashCode(type) == type.hashCode(),
            value.toString().intern(),
            Character.isDigit(value.toString().charAt(0)),
            System.currentTimeMillis() > 0
        };
    }

    @Test
    public void elementaryFunctionsGiveTheInterpretersBits() {
        test("elementary");
    }

    @Test
    @LongRun
    public void callsFromAProgramAreCompiled() {
        test("narrowAtomics", new byte[] {1, -2, 3, 4}, new short[] {1, -2}, new double[] {0.5});
        test("classes", "7 up");
        test("classes", 8L);
    }

    @SuppressWarnings("unchecked")
    static void throughTheJdk() throws Exception {
        List<Object> before = results();
        for (String name : CALLERS) {
            for (Executable caller : TopTier.named(name)) {
                ((Function<Executable, ?>) JVMCI.getRuntime().getCompiler()).apply(caller);
                require(Differential.isCompiled(caller), caller + " was not compiled");
            }
        }
        require(before.equals(results()), "the results differ");
    }

    private static List<Object> results() throws Exception {
        List<Object> results = new ArrayList<>();
        byte[] data = new byte[1000];
        new Random(1).nextBytes(data);
        for (String digest : List.of("SHA-1", "SHA-256", "SHA-512", "SHA3-256")) {
            results.add(new BigInteger(MessageDigest.getInstance(digest).digest(data)));
        }
        byte[] encoded = Base64.getEncoder().encode(data);
        results.add(new String(encoded, UTF_8));
        BigInteger number = new BigInteger(1, Base64.getDecoder().decode(encoded)).shiftRight(7000);
        results.add(BigInteger.TEN.modPow(BigInteger.valueOf(12345), number.setBit(0)).gcd(number));
        results.add(BigInteger.TEN.modPow(BigInteger.valueOf(54321), number.setBit(0)));
        char[] wide = new char[4];
        "a\u03b2c".getChars(1, 3, wide, 1);
        results.add(new String(wide));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment memory = arena.allocate(2000).fill((byte) 7);
            MemorySegment.copy(data, 3, memory, ValueLayout.JAVA_BYTE, 5, 900);
            results.add(new BigInteger(memory.toArray(ValueLayout.JAVA_BYTE)));
        }
        for (Reference<byte[]> reference :
                List.of(new WeakReference<>(data), new PhantomReference<>(data, null))) {
            results.add(reference.refersTo(data));
            reference.clear();
            results.add(reference.refersTo(data));
        }
        ScopedValue.where(SCOPED, 5).run(() -> results.add(SCOPED.get() + SCOPED.get()));
        return results;
    }

    @Test
    @LongRun
    public void callsFromTheJdkAreCompiled() {
        run("throughTheJdk");
    }
}
