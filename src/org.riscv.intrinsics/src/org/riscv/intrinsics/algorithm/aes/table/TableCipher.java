package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Words;

/**
 * AES on one block, by the table method of Daemen and Rijmen. The state is four big-endian columns,
 * as the JDK's round keys are, and the upper halves of their registers are ignored. A round is
 *
 * <pre>
 * column[c] = key[c] ^ T0[byte(0, c)] ^ T1[byte(1, c + 1)] ^ T2[byte(2, c + 2)] ^ T3[byte(3, c + 3)]
 * </pre>
 *
 * and the last one looks up plain S-box bytes. Decryption has the same shape, given round keys that
 * went through InvMixColumns. Given the forward keys, each round takes two passes: the S-box and
 * the key, then InvMixColumns.
 */
final class TableCipher {

    /** What a byte is replaced by: a byte in the same row, or a whole column. */
    private enum Lookup {
        BOX,
        COLUMN
    }

    private final KernelAssembler asm;
    private final Tables tables;
    private final RoundKeys keys;
    private final XReg table;
    private final XReg roundKey;
    private final XReg[] state;
    private final XReg[] sum;

    /** Takes its registers from the pool, and loads the address of its table. */
    TableCipher(KernelAssembler asm, Tables tables, RoundKeys keys) {
        this.asm = asm;
        this.tables = tables;
        this.keys = keys;
        table = asm.pool().x("table");
        roundKey = asm.pool().x("roundKey");
        state = asm.pool().xs("column", COLUMNS);
        sum = asm.pool().xs("sum", COLUMNS);
        asm.la(table, tables.compute());
        asm.addi(table, table, Tables.BIAS);
    }

    void oneBlock() {
        load(state, asm.argument("in"), Message.DATA_ALIGNMENT);
        run();
        store(asm.argument("out"), Message.DATA_ALIGNMENT);
    }

    /** Encrypts in CBC. */
    void chainedBlocks(Message message) {
        load(state, message.chain(), Message.STATE_ALIGNMENT);
        Label block = asm.here("block");
        load(sum, message.in, Message.DATA_ALIGNMENT);
        addSum();
        run();
        asm.addi(message.length, message.length, -BLOCK);
        asm.addi(message.in, message.in, BLOCK);
        store(message.out, Message.DATA_ALIGNMENT);
        asm.addi(message.out, message.out, BLOCK);
        asm.bnez(message.length, block);
        store(message.chain(), Message.STATE_ALIGNMENT);
    }

    /** Loads a block from an address that is a multiple of {@code alignment}. */
    private void load(XReg[] block, XReg address, int alignment) {
        Words words = new Words(asm.cpu(), Integer.BYTES, alignment);
        try (Region code = asm.scheduled()) {
            for (int c = 0; c < COLUMNS; c++) {
                words.loadBigEndian(asm, block[c], address, c * Integer.BYTES, code.x("piece"));
            }
        }
    }

    /** Stores the state at an address that is a multiple of {@code alignment}. */
    private void store(XReg address, int alignment) {
        Words words = new Words(asm.cpu(), Integer.BYTES, alignment);
        try (Region code = asm.scheduled()) {
            for (int c = 0; c < COLUMNS; c++) {
                words.storeBigEndian(asm, state[c], address, c * Integer.BYTES, code.x("piece"));
            }
        }
    }

    private void addSum() {
        for (int c = 0; c < COLUMNS; c++) {
            asm.xor(state[c], state[c], sum[c]);
        }
    }

    /** Encrypts or decrypts the state. */
    private void run() {
        if (tables == Tables.ENCRYPT) {
            rounds(1, 0, keys.last());
        } else if (tables == Tables.DECRYPT) {
            rounds(-1, BLOCK, keys.first());
        } else {
            roundsInTwoPasses();
        }
    }

    /** The rounds whose keys start {@code offset} bytes into the array, but for the last. */
    private void rounds(int shift, int offset, XReg finalKey) {
        addRoundKey(keys.first(), offset);
        asm.addi(roundKey, keys.first(), BLOCK);
        Label round = asm.here("round");
        pass(Lookup.COLUMN, shift, roundKey, offset);
        asm.addi(roundKey, roundKey, BLOCK);
        asm.bne(roundKey, keys.last(), round);
        asm.comment("the last round mixes no columns");
        pass(Lookup.BOX, shift, finalKey, 0);
    }

    private void roundsInTwoPasses() {
        Label substitute = asm.label("substitute");
        addRoundKey(keys.last(), 0);
        asm.mv(roundKey, keys.last());
        asm.j(substitute);
        Label mix = asm.here("inverse_mix_columns");
        pass(Lookup.COLUMN, 0, null, 0);
        asm.bind(substitute);
        asm.addi(roundKey, roundKey, -BLOCK);
        pass(Lookup.BOX, -1, roundKey, 0);
        asm.bne(roundKey, keys.first(), mix);
    }

    private void addRoundKey(XReg key, int offset) {
        for (int c = 0; c < COLUMNS; c++) {
            asm.lw(sum[c], key, offset + c * Integer.BYTES);
        }
        addSum();
    }

    /**
     * Looks up every byte, and sums the results into new columns, with row r moved {@code shift *
     * r} columns to the left. The sums start from the round key at {@code offset} from {@code key},
     * if there is one.
     */
    private void pass(Lookup lookup, int shift, @Nullable XReg key, int offset) {
        try (Region code = asm.scheduled()) {
            XReg[] lastTerms = new XReg[COLUMNS];
            int[] terms = new int[COLUMNS];
            for (int i = 0; i < BLOCK; i++) {
                int from = i / ROWS;
                // In this order the first column, with which the next round starts, is done first.
                int row = shift == 0 ? i % ROWS : (shift * (from - i)) & (ROWS - 1);
                int to = (from - shift * row) & (COLUMNS - 1);
                int term = terms[to]++;
                boolean startsSum = term == 0 && key == null;
                XReg entry = code.x("entry");
                address(lookup, entry, state[from], row);
                fetch(lookup, startsSum ? sum[to] : entry, entry, row);
                if (term == 0 && key != null) {
                    asm.lw(sum[to], key, offset + to * Integer.BYTES);
                }
                if (term == ROWS - 1) {
                    lastTerms[to] = entry;
                } else if (!startsSum) {
                    asm.xor(sum[to], sum[to], entry);
                }
            }
            for (int c = 0; c < COLUMNS; c++) {
                asm.xor(state[c], sum[c], lastTerms[c]);
            }
        }
    }

    /** Adds a byte of a column, scaled to the size of an entry, to the table's address. */
    private void address(Lookup lookup, XReg address, XReg column, int row) {
        int position = position(row);
        if (lookup == Lookup.COLUMN && !asm.has(Extension.ZBA)) {
            if (position == 0) {
                asm.slli(address, column, 2);
            } else {
                asm.srli(address, column, position - 2);
            }
            asm.andi(address, address, 0xff << 2);
            asm.add(address, address, table);
            return;
        }
        if (position > 0) {
            asm.srliw(address, column, position);
        }
        if (row > 0) {
            asm.andi(address, position > 0 ? address : column, 0xff);
        }
        if (lookup == Lookup.COLUMN) {
            asm.sh2add(address, address, table);
        } else {
            asm.add(address, address, table);
        }
    }

    private void fetch(Lookup lookup, XReg value, XReg address, int row) {
        if (lookup == Lookup.COLUMN) {
            asm.lw(value, address, Tables.columns(row));
            return;
        }
        asm.lbu(value, address, Tables.BOX);
        if (position(row) > 0) {
            asm.slli(value, value, position(row));
        }
    }

    /** The lowest bit of a row in its column. */
    private static int position(int row) {
        return (ROWS - 1 - row) * Byte.SIZE;
    }
}
