package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

/**
 * The round keys of a {@link SlicedCipher}, in scratch memory for the length of a call. Both
 * directions make them from the forward schedule. Each has the {@link Skew} of its round, and all
 * but the schedule's first carry the constant that the circuits leave out of the S-box.
 */
abstract class SlicedKeys extends SlicedEmitter {
    final Skew skew;

    /** The number of the key that is being sliced, and afterwards the number of rounds. */
    final XReg rounds;

    SlicedKeys(Message message) {
        this(message, message.asm.pool().x("rounds"));
    }

    SlicedKeys(Message message, XReg rounds) {
        super(message.asm);
        this.rounds = rounds;
        skew = message.mode.decrypts() ? Skew.DECRYPTING : Skew.ENCRYPTING;
    }

    /**
     * Slices the key at {@code source}. It may take registers without freeing them, and overwrite
     * {@code phase} and {@code addsConstant}, which is all ones or all zeros.
     */
    abstract void sliceKey(XReg source, XReg phase, XReg addsConstant);

    /** Slices every key, and frees the registers that point at the schedule. */
    final void slice(RoundKeys schedule) {
        try (var scope = asm.pool().scope()) {
            XReg source = asm.pool().x("keySource");
            XReg phase = asm.pool().x("phase");
            XReg addsConstant = asm.pool().x("addsConstant");
            boolean ascends = skew == Skew.DECRYPTING;
            int step = ascends ? BLOCK : -BLOCK;
            asm.comment("slice the round keys, from the one that is used last");
            asm.li(rounds, -1);
            asm.addi(source, ascends ? schedule.first() : schedule.last(), -step);
            Label next = asm.here("slice_key");
            asm.addi(source, source, step);
            asm.addi(rounds, rounds, 1);
            asm.sltu(addsConstant, schedule.first(), source);
            asm.andi(phase, rounds, Skew.PHASES - 1);
            asm.neg(addsConstant, addsConstant);
            sliceKey(source, phase, addsConstant);
            asm.bne(source, ascends ? schedule.last() : schedule.first(), next);
        }
        asm.pool().free(schedule.first(), schedule.last());
    }
}
