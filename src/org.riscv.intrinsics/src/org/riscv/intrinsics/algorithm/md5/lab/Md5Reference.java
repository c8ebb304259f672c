package org.riscv.intrinsics.algorithm.md5.lab;

import org.riscv.intrinsics.algorithm.md5.Md5;
import org.riscv.intrinsics.algorithm.md5.Steps;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.util.Optional;

/** MD5's compression as RFC 1321 has it. */
public final class Md5Reference extends Reference {
    public Md5Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        int[] words = call.ints(Md5.DATA);
        int[] state = call.ints(Md5.STATE);
        for (int block = 0; block < words.length; block += 16) {
            int[] v = state.clone();
            for (int step = 0; step < Steps.COUNT; step++) {
                int sum = v[0] + mix(step, v[1], v[2], v[3]);
                sum += words[block + Steps.word(step)] + Steps.addend(step);
                int b = v[1] + Integer.rotateLeft(sum, Steps.rotation(step));
                v = new int[] {v[3], b, v[1], v[2]};
            }
            for (int i = 0; i < state.length; i++) {
                state[i] += v[i];
            }
        }
        call.putInts(Md5.STATE, state);
    }

    private static int mix(int step, int b, int c, int d) {
        return switch (Steps.round(step)) {
            case 0 -> (b & c) | (~b & d);
            case 1 -> (b & d) | (c & ~d);
            case 2 -> b ^ c ^ d;
            default -> c ^ (b | ~d);
        };
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("md5");
    }
}
