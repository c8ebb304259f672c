package org.riscv.intrinsics.algorithm.sha3;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Set;

/** The sponge of SHA-3, whose state stays in registers from block to block. */
final class Absorption extends ConstantTimeKernel {
    private static final int[] RATES = {72, 104, 136, 144, 168};

    /** The indexes of all but the greatest, the commonest first. */
    private static final int[] BY_USE = {2, 0, 1, 3};

    private static final int MOST_RATE = RATES[RATES.length - 1];

    private static final int WIDE = 4;

    Absorption() {
        super("sha3-scalar", Sha3.ABSORB);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        int stateSlot = asm.scratch(4 * Long.BYTES);
        int dataSlot = stateSlot + Long.BYTES;
        int rateSlot = dataSlot + Long.BYTES;
        int endSlot = rateSlot + Long.BYTES;
        Label done = asm.label("done");
        XReg end = asm.argument("length");
        asm.beqz(end, done);
        asm.add(end, end, asm.argument("data"));
        asm.sd(asm.argument("state"), XReg.SP, stateSlot);
        asm.sd(asm.argument("data"), XReg.SP, dataSlot);
        asm.sd(asm.argument("rate"), XReg.SP, rateSlot);
        asm.sd(end, XReg.SP, endSlot);
        asm.pool().free(asm.argument("state"), asm.argument("data"), asm.argument("rate"), end);
        KeccakState state = new KeccakState(asm);
        // Only on the widest cores is the count of instructions all that matters.
        if (asm.parameter("unrolled", asm.core().get(Dimension.WIDTH) >= WIDE ? 1 : 0, 0, 1) == 1) {
            state.unroll();
        }
        state.load(stateSlot);

        Label next = asm.here("next_block");
        XReg data = asm.pool().x("data");
        XReg rate = asm.pool().x("rate");
        XReg spare = asm.pool().x("spare");
        asm.ld(data, XReg.SP, dataSlot);
        asm.ld(rate, XReg.SP, rateSlot);
        asm.add(spare, data, rate);
        asm.sd(spare, XReg.SP, dataSlot);
        asm.pool().free(spare);
        int copy = asm.cpu().fastMisaligned() ? -1 : align(asm, state, data, rate, rateSlot);
        absorb(asm, state, data, rate);
        asm.pool().free(data);
        state.permute();
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg[] pointers = asm.pool().xs("pointer", 2);
            asm.ld(pointers[0], XReg.SP, dataSlot);
            asm.ld(pointers[1], XReg.SP, endSlot);
            asm.bne(pointers[0], pointers[1], next);
        }
        state.store(stateSlot);
        if (copy >= 0) {
            XReg skew = asm.pool().x("skew");
            asm.ld(skew, XReg.SP, endSlot);
            asm.andi(skew, skew, Long.BYTES - 1);
            asm.beqz(skew, done);
            for (int at = 0; at < MOST_RATE; at += Long.BYTES) {
                asm.sd(XReg.ZERO, XReg.SP, copy + at);
            }
        }
        asm.bind(done);
    }

    /** Copies a block that is misaligned to scratch memory, and gives where. */
    private static int align(
            KernelAssembler asm, KeccakState state, XReg data, XReg rate, int rateSlot) {
        int copy = asm.scratch(MOST_RATE);
        Label aligned = asm.label("aligned");
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg to = asm.pool().x("to");
            asm.andi(to, data, Long.BYTES - 1);
            asm.beqz(to, aligned);
            asm.add(to, XReg.SP, rate);
            asm.add(data, data, rate);
            XReg[] parked = state.park();
            XReg[] bytes = {rate, parked[0], parked[1]};
            Label again = asm.here("copy");
            try (Region region = asm.scheduled()) {
                asm.lbu(bytes[0], data, -Long.BYTES);
                for (int at = 1; at < Long.BYTES; at++) {
                    XReg piece = bytes[1 + at % 2];
                    asm.lbu(piece, data, at - Long.BYTES);
                    asm.slli(piece, piece, at * Byte.SIZE);
                    asm.or(bytes[0], bytes[0], piece);
                }
                asm.addi(data, data, -Long.BYTES);
                asm.addi(to, to, -Long.BYTES);
                asm.sd(bytes[0], to, copy);
            }
            asm.bne(to, XReg.SP, again);
            asm.addi(data, XReg.SP, copy);
            asm.ld(rate, XReg.SP, rateSlot);
            state.unpark();
        }
        asm.bind(aligned);
        return copy;
    }

    /**
     * From the block's end down, so that a rate only chooses where to start. It frees {@code rate}.
     */
    private static void absorb(KernelAssembler asm, KeccakState state, XReg data, XReg rate) {
        Label[] starts = new Label[RATES.length];
        XReg other = asm.pool().x("other");
        for (int i : BY_USE) {
            starts[i] = asm.label("rate_" + RATES[i]);
            asm.li(other, RATES[i]);
            asm.beq(rate, other, starts[i]);
        }
        asm.pool().free(rate, other);
        for (int i = RATES.length - 1; i >= 0; i--) {
            if (starts[i] != null) {
                asm.bind(starts[i]);
            }
            try (Region code = asm.scheduled()) {
                for (int at = i == 0 ? 0 : RATES[i - 1]; at < RATES[i]; at += Long.BYTES) {
                    XReg word = code.x("word");
                    asm.ld(word, data, at);
                    state.add(code, at / Long.BYTES, word);
                }
            }
        }
    }
}
