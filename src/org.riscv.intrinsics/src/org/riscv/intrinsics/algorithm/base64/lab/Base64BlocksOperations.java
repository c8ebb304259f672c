package org.riscv.intrinsics.algorithm.base64.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;

/** Base64 between arrays. A size is that of the input, and no offset applies. */
public final class Base64BlocksOperations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                new Operation(
                                "base64-encode",
                                Operation.Shape.MESSAGE,
                                Base64BlocksOperations::encoding)
                        .by("_base64_encodeBlock")
                        .featured(true),
                new Operation(
                                "base64-decode",
                                Operation.Shape.MESSAGE,
                                Base64BlocksOperations::decoding)
                        .by("_base64_decodeBlock")
                        .inFigures());
    }

    private static Workload encoding(byte[] in, int[] sizes) {
        byte[][] inputs = new byte[in.length + 1][];
        Arrays.stream(sizes).forEach(size -> inputs[size] = Arrays.copyOf(in, size));
        byte[] out = new byte[2 * in.length];
        return new Workload(size -> Base64.getEncoder().encode(inputs[size], out), out::clone);
    }

    private static Workload decoding(byte[] in, int[] sizes) {
        byte[][] inputs = new byte[in.length + 1][];
        Arrays.stream(sizes)
                .forEach(
                        size ->
                                inputs[size] =
                                        Arrays.copyOf(Base64.getEncoder().encode(in), size & -4));
        byte[] out = new byte[in.length];
        return new Workload(size -> Base64.getDecoder().decode(inputs[size], out), out::clone);
    }
}
