package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A CRC for any RV64GC, with shifts and XORs in place of tables (Russell's "Chorba").
 *
 * <p>Adding a multiple of P to a message keeps its CRC. With the {@linkplain Crc#sparseMultiple
 * sparse one}, each word in turn is cleared, and lands a few words further on:
 *
 * <pre>
 * w = next word + what is pending for it
 * for each exponent e:  pending[e / 64] += w &lt;&lt; e % 64;  pending[e / 64 + 1] += w &gt;&gt;&gt; 64 - e % 64
 * </pre>
 *
 * <p>The pending words are a ring of registers. Only the last turn of it goes through the tables.
 */
class CrcScalar extends CrcGenerator {
    private final int[] exponents;
    private final int ringWords;
    private final int ringBytes;

    CrcScalar(KernelAssembler asm, Crc kind) {
        super(asm, kind);
        exponents = kind.sparseMultiple();
        ringWords = exponents[exponents.length - 1] / Long.SIZE + 1;
        ringBytes = ringWords * Long.BYTES;
    }

    @Override
    int leastBulkBytes() {
        return 2 * ringBytes;
    }

    @Override
    void absorbBulk() {
        XReg[] pending = pool.xs("pending", ringWords);
        for (int i = 0; i < ringWords; i++) {
            asm.mv(pending[i], i == 0 ? crc : XReg.ZERO);
        }
        clearWords(pending);

        asm.comment("The last turn of the ring");
        CrcSteps steps = prepareSteps();
        XReg word = pool.x("word");
        try (var region = asm.scheduled()) {
            asm.mv(crc, XReg.ZERO);
            for (int i = 0; i < ringWords; i++) {
                asm.ld(word, data, i * Long.BYTES);
                asm.xor(word, word, pending[i]);
                steps.absorb(word, Long.BYTES);
            }
            asm.addi(data, data, ringBytes);
        }
    }

    private void clearWords(XReg[] pending) {
        try (var scope = pool.scope()) {
            XReg lastStart = asm.pointer("lastStart", end, -2L * ringBytes);
            XReg word = pool.x("word");
            XReg next = pool.x("next");
            asm.ld(next, data, 0);
            Label loop = asm.here("ring");
            for (int i = 0; i < ringWords; i++) {
                asm.xor(word, next, pending[i]);
                asm.ld(next, data, (i + 1) * Long.BYTES);
                scatter(word, pending, i);
            }
            asm.addi(data, data, ringBytes);
            asm.bgeu(lastStart, data, loop);
        }
    }

    /** The word's own place in the ring becomes the furthest one, and so is overwritten. */
    private void scatter(XReg word, XReg[] pending, int place) {
        XReg low = pool.x("low");
        XReg high = pool.x("high");
        for (int term = exponents.length - 1; term >= 0; term--) {
            int lowPlace = place + exponents[term] / Long.SIZE;
            int shift = exponents[term] % Long.SIZE;
            XReg lowTarget = pending[lowPlace % ringWords];
            XReg highTarget = pending[(lowPlace + 1) % ringWords];
            boolean furthest = term == exponents.length - 1;
            asm.slli(low, word, shift);
            asm.srli(furthest ? highTarget : high, word, Long.SIZE - shift);
            asm.xor(lowTarget, lowTarget, low);
            if (!furthest) {
                asm.xor(highTarget, highTarget, high);
            }
        }
        pool.free(low, high);
    }
}
