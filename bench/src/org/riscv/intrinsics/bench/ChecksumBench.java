package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** The checksums of java.util.zip. */
public class ChecksumBench extends Defaults {
    @Param({"CRC32", "CRC32C", "Adler32"})
    String algorithm;

    @Param({"64", "1024", "16384"})
    int dataSize;

    private Checksum checksum;
    private byte[] data;
    private ByteBuffer direct;
    private long coldValue;

    @Setup
    public void setUp() {
        checksum =
                switch (algorithm) {
                    case "CRC32" -> new CRC32();
                    case "CRC32C" -> new CRC32C();
                    case "Adler32" -> new Adler32();
                    default -> throw new IllegalArgumentException("unknown algorithm " + algorithm);
                };
        data = bytes(dataSize);
        direct = ByteBuffer.allocateDirect(dataSize).put(data);
        coldValue = array();
    }

    @Benchmark
    public long array() {
        checksum.reset();
        checksum.update(data, 0, data.length);
        return checksum.getValue();
    }

    @Benchmark
    public long directBuffer() {
        checksum.reset();
        checksum.update(direct.clear());
        return checksum.getValue();
    }

    @TearDown
    public void verify() {
        if (array() != coldValue || directBuffer() != coldValue) {
            throw new IllegalStateException(
                    "the warmed-up code gave another sum than the cold code");
        }
    }
}
