package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.util.Base64;

/** Base64 between arrays. The size is that of the bytes, not of their text. */
public class Base64Bench extends Defaults {
    @Param({"64", "1024", "16384"})
    int dataSize;

    private byte[] data;
    private byte[] text;

    @Setup
    public void setUp() {
        data = bytes(dataSize);
        text = encode();
    }

    @Benchmark
    public byte[] encode() {
        return Base64.getEncoder().encode(data);
    }

    @Benchmark
    public byte[] decode() {
        return Base64.getDecoder().decode(text);
    }

    @TearDown
    public void verify() {
        requireSame(text, encode());
        requireSame(data, decode());
    }
}
