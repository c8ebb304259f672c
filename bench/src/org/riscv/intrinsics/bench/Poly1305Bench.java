package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.spec.SecretKeySpec;

/** Poly1305 alone: a whole tag of an array or a heap buffer, and absorbing with no set-up. */
public class Poly1305Bench extends Defaults {
    private static final String TYPE = "Poly1305";
    private static final MethodHandle NEW = Internals.constructor(TYPE);
    private static final MethodHandle INIT =
            Internals.method(
                    TYPE, void.class, "engineInit", Key.class, AlgorithmParameterSpec.class);
    private static final MethodHandle UPDATE_BYTES =
            Internals.method(TYPE, void.class, "engineUpdate", byte[].class, int.class, int.class);
    private static final MethodHandle UPDATE_BUFFER =
            Internals.method(TYPE, void.class, "engineUpdate", ByteBuffer.class);
    private static final MethodHandle FINISH =
            Internals.method(TYPE, byte[].class, "engineDoFinal");

    @Param({"64", "256", "1024", "16384", "1048576"})
    int dataSize;

    private final Key key = new SecretKeySpec(bytes(32), TYPE);
    private Object mac;
    private byte[] data;
    private ByteBuffer buffer;
    private byte[] coldTag;

    @Setup
    public void setUp() throws Throwable {
        data = bytes(dataSize);
        buffer = ByteBuffer.wrap(data);
        mac = (Object) NEW.invokeExact();
        coldTag = digestBytes();
        start();
    }

    @Benchmark
    public byte[] digestBytes() throws Throwable {
        start();
        updateBytes();
        return (byte[]) FINISH.invokeExact(mac);
    }

    @Benchmark
    public byte[] digestBuffer() throws Throwable {
        start();
        UPDATE_BUFFER.invokeExact(mac, buffer.clear());
        return (byte[]) FINISH.invokeExact(mac);
    }

    @Benchmark
    public void updateBytes() throws Throwable {
        UPDATE_BYTES.invokeExact(mac, data, 0, data.length);
    }

    @TearDown
    public void verify() throws Throwable {
        requireSame(coldTag, digestBytes());
        requireSame(coldTag, digestBuffer());
    }

    private void start() throws Throwable {
        INIT.invokeExact(mac, key, (AlgorithmParameterSpec) null);
    }
}
