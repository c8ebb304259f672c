package org.riscv.intrinsics.kernel.aes.table;

import static org.riscv.intrinsics.kernel.aes.Rijndael.BLOCK;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Message;
import org.riscv.intrinsics.kernel.aes.Mode;
import org.riscv.intrinsics.kernel.aes.table.TableCipher.Direction;

/** Takes the blocks of a {@link Message} through {@link TableCipher}, one after another. */
public final class TableLoop {
    private static final int DATA_ALIGNMENT = 1;
    private static final int STATE_ALIGNMENT = Integer.BYTES;

    private final KernelAssembler asm;
    private final Message message;
    private final TableCipher cipher;
    private final XReg[] state;
    private final XReg[] spare;

    private TableLoop(KernelAssembler asm, Message message) {
        this.asm = asm;
        this.message = message;
        Direction direction =
                message.mode().decrypts() ? Direction.DECRYPT_WITH_FORWARD_KEYS : Direction.ENCRYPT;
        cipher = new TableCipher(asm, direction, message.keys());
        state = cipher.state();
        spare = cipher.spare();
    }

    /** Emits the loop, and gives its registers back. */
    public static void emit(KernelAssembler asm, Message message) {
        try (var _ = asm.pool().scope()) {
            TableLoop loop = new TableLoop(asm, message);
            Mode mode = message.mode();
            if (mode == Mode.CTR) {
                loop.counter();
            } else if (mode == Mode.CBC_ENCRYPT) {
                loop.encryptChained();
            } else {
                loop.independentBlocks();
            }
        }
    }

    private void independentBlocks() {
        Label block = asm.here("block");
        cipher.load(state, message.in(), DATA_ALIGNMENT);
        cipher.run();
        if (message.mode() == Mode.CBC_DECRYPT) {
            asm.comment("the ciphertext replaces the chain before the plaintext can overwrite it");
            cipher.load(spare, message.chain(), STATE_ALIGNMENT);
            cipher.add(spare);
            cipher.load(spare, message.in(), DATA_ALIGNMENT);
            cipher.store(spare, message.chain(), STATE_ALIGNMENT);
        }
        storeAndRepeat(block);
    }

    private void encryptChained() {
        cipher.load(state, message.chain(), STATE_ALIGNMENT);
        Label block = asm.here("block");
        addInput();
        cipher.run();
        storeAndRepeat(block);
        cipher.store(state, message.chain(), STATE_ALIGNMENT);
    }

    private void counter() {
        Label whole = asm.label("whole_block");
        Label finished = asm.label("blocks_done");
        Label block = asm.here("block");
        asm.srli(state[0], message.counterHigh(), Integer.SIZE);
        asm.mv(state[1], message.counterHigh());
        asm.srli(state[2], message.counterLow(), Integer.SIZE);
        asm.mv(state[3], message.counterLow());
        message.incrementCounter(asm, spare[0]);
        cipher.run();
        asm.slti(spare[0], message.length(), BLOCK);
        asm.beqz(spare[0], whole);
        cipher.store(state, message.keyStream(), STATE_ALIGNMENT);
        asm.j(finished);
        asm.bind(whole);
        addInput();
        storeAndRepeat(block);
        asm.bind(finished);
    }

    private void addInput() {
        cipher.load(spare, message.in(), DATA_ALIGNMENT);
        cipher.add(spare);
    }

    private void storeAndRepeat(Label block) {
        asm.addi(message.length(), message.length(), -BLOCK);
        asm.addi(message.in(), message.in(), BLOCK);
        cipher.store(state, message.out(), DATA_ALIGNMENT);
        asm.addi(message.out(), message.out(), BLOCK);
        asm.bnez(message.length(), block);
    }
}
