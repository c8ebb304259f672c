package org.riscv.intrinsics.algorithm.bigint.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** {@code BigInteger} on the 1024 bits that each half of an RSA-2048 signature works with. */
public final class BigIntegersOperations implements Supplier<List<Operation>> {
    private static final int BITS = 1024;

    @Override
    public List<Operation> get() {
        Random random = new Random(1);
        BigInteger x = new BigInteger(BITS, random).setBit(BITS - 1).setBit(0);
        BigInteger y = new BigInteger(BITS, random).setBit(BITS - 1);
        BigInteger exponent = new BigInteger(Long.SIZE, random).setBit(Long.SIZE - 1);
        BigInteger[] last = {BigInteger.ZERO};
        Workload.Bytes output = () -> last[0].toByteArray();
        return List.of(
                call("bigint-multiply", new Workload(unused -> last[0] = x.multiply(y), output))
                        .by("_multiplyToLen")
                        .featured(true),
                call("bigint-square", new Workload(unused -> last[0] = x.multiply(x), output))
                        .by("_squareToLen"),
                call(
                                "bigint-shift",
                                new Workload(
                                        unused -> last[0] = x.shiftLeft(5).shiftRight(7), output))
                        .by("_bigIntegerLeftShiftWorker")
                        .by("_bigIntegerRightShiftWorker"),
                // With 64 bits of exponent, it is a 32nd of a signature.
                call("rsa-modpow", new Workload(unused -> last[0] = y.modPow(exponent, x), output))
                        .by("_montgomeryMultiply")
                        .by("_montgomerySquare")
                        .by("_mulAdd")
                        .inFigures()
                        .warmAfter(1000));
    }

    private static Operation call(String name, Workload workload) {
        return new Operation(name, Operation.Shape.CALL, (unused, unusedToo) -> workload);
    }
}
