package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.lang.invoke.MethodHandle;

/** GCM's hash alone. */
public class GhashBench extends Defaults {
    private static final String TYPE = "GHASH";
    private static final MethodHandle NEW = Internals.constructor(TYPE, byte[].class);
    private static final MethodHandle UPDATE =
            Internals.method(TYPE, int.class, "update", byte[].class);
    private static final MethodHandle DIGEST = Internals.method(TYPE, byte[].class, "digest");

    @Param({"64", "1024", "16384"})
    int dataSize;

    private Object hash;
    private byte[] data;
    private byte[] coldDigest;

    @Setup
    public void setUp() throws Throwable {
        data = bytes(dataSize);
        hash = newHash();
        coldDigest = digest();
    }

    @Benchmark
    public int update() throws Throwable {
        return (int) UPDATE.invokeExact(hash, data);
    }

    @TearDown
    public void verify() throws Throwable {
        hash = newHash();
        requireSame(coldDigest, digest());
    }

    private static Object newHash() throws Throwable {
        return (Object) NEW.invokeExact(bytes(16));
    }

    private byte[] digest() throws Throwable {
        update();
        return (byte[]) DIGEST.invokeExact(hash);
    }
}
