package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

import java.util.ArrayList;
import java.util.List;

/**
 * Each instruction loads a number whose tens are its chain, and whose units are its place there.
 */
public class InterleaverTest {
    private final List<Integer> emitted = new ArrayList<>();
    private final Interleaver interleaver =
            new Interleaver(
                    new PseudoInstructions() {
                        @Override
                        public void emit(Op op, Operand... operands) {
                            emitted.add(((Imm) operands[2]).value());
                        }
                    });

    @Test
    public void staggersEachChainOneStepBehindTheLast() {
        chain(10, 11, 12);
        chain(20, 21);
        chain(30, 31, 32);
        interleaver.staggered();
        assertEquals(List.of(10, 20, 11, 30, 21, 12, 31, 32), emitted);
    }

    @Test
    public void finishesOneGroupInLockstepBeforeTheNext() {
        chain(10, 11, 12);
        chain(20, 21);
        chain(30, 31);
        interleaver.inLockstep(2);
        assertEquals(List.of(10, 20, 11, 21, 12, 30, 31), emitted);
    }

    @Test
    public void waitingLetsOtherChainsPass() {
        Interleaver.Chain late = chain(10);
        late.waitUntil(2);
        late.li(XReg.T0, 12);
        chain(20, 21, 22);
        interleaver.inLockstep(2);
        assertEquals(List.of(10, 20, 21, 12, 22), emitted);
    }

    private Interleaver.Chain chain(int... numbers) {
        Interleaver.Chain chain = interleaver.chain();
        for (int number : numbers) {
            chain.li(XReg.T0, number);
        }
        return chain;
    }
}
