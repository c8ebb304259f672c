package org.riscv.intrinsics.algorithm.adler32.lab;

import static org.riscv.intrinsics.algorithm.adler32.Adler32.ADLER;
import static org.riscv.intrinsics.algorithm.adler32.Adler32.DATA;
import static org.riscv.intrinsics.algorithm.adler32.Adler32.MODULUS;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.util.Optional;

/** Adler-32, straight from its definition. */
public final class Adler32Reference extends Reference {
    public Adler32Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        int sum = call.integer(ADLER) & 0xffff;
        int sumOfSums = call.integer(ADLER) >>> 16;
        for (byte value : call.bytes(DATA)) {
            sum = (sum + (value & 0xff)) % MODULUS;
            sumOfSums = (sumOfSums + sum) % MODULUS;
        }
        call.putInts(Values.RESULT, sumOfSums << 16 | sum);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.putInts(ADLER, half(draw) << 16 | half(draw));
        return state;
    }

    private static int half(Draw draw) {
        return switch (draw.fill()) {
            case RANDOM -> draw.secret().nextInt(MODULUS);
            case ZEROS -> 0;
            case ONES -> MODULUS - 1;
            case SPECIAL -> MODULUS - 0xff * draw.secret().nextInt(1, 4);
        };
    }

    @Override
    public int longInput(Fill fill) {
        return fill == Fill.ONES ? 1 << 21 : super.longInput(fill);
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("adler32");
    }
}
