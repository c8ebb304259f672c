package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.math.BigInteger;
import java.util.Random;

/** The arithmetic under RSA and Diffie-Hellman. */
public class BigIntegerBench extends Defaults {
    @Param({"256", "1024", "2048"})
    int bits;

    private BigInteger x;
    private BigInteger modulus;
    private byte[] cold;

    @Setup
    public void setUp() {
        Random random = new Random(bits);
        x = new BigInteger(bits - 1, random);
        modulus = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
        cold = all();
    }

    @Benchmark
    public BigInteger multiply() {
        return x.multiply(modulus);
    }

    @Benchmark
    public BigInteger square() {
        return x.pow(2);
    }

    @Benchmark
    public BigInteger shift() {
        return x.shiftLeft(5).shiftRight(7);
    }

    @Benchmark
    public BigInteger modPow() {
        return x.modPow(x, modulus);
    }

    private byte[] all() {
        return multiply().add(square()).add(shift()).add(modPow()).toByteArray();
    }

    @TearDown
    public void verify() {
        requireSame(cold, all());
    }
}
