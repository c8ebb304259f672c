package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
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

    /** The steps of a lookup: up to three for the address, and one to wait for it. */
    private static final int KEY_STEP = 3;

    private static final int LOAD_STEP = 4;
    private static final int XOR_STEP = 6;
    private static final int IN_FLIGHT = 8;

    private final KernelAssembler asm;
    private final Tables tables;
    private final RoundKeys keys;
    private final boolean groupsLoads;
    private final XReg table;
    private final XReg roundKey;
    private final XReg[] state;
    private final XReg[] sum;
    private final XReg[] entry;

    /** Takes its registers from the pool, and loads the address of its table. */
    TableCipher(KernelAssembler asm, Tables tables, RoundKeys keys) {
        this.asm = asm;
        this.tables = tables;
        this.keys = keys;
        // The cores that trap on misaligned access have one load pipe, and need work between loads.
        groupsLoads = asm.parameter("groupLoads", asm.cpu().fastMisaligned() ? 1 : 0, 0, 1) == 1;
        table = asm.pool().x("table");
        roundKey = asm.pool().x("roundKey");
        state = asm.pool().xs("column", COLUMNS);
        sum = asm.pool().xs("sum", COLUMNS);
        entry = asm.pool().xs("entry", IN_FLIGHT);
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
        Interleaver columns = new Interleaver(asm);
        for (int c = 0; c < COLUMNS; c++) {
            words.loadBigEndian(columns.chain(), block[c], address, c * Integer.BYTES, entry[c]);
        }
        weave(columns);
    }

    /** Stores the state at an address that is a multiple of {@code alignment}. */
    private void store(XReg address, int alignment) {
        Words words = new Words(asm.cpu(), Integer.BYTES, alignment);
        Interleaver columns = new Interleaver(asm);
        for (int c = 0; c < COLUMNS; c++) {
            words.storeBigEndian(columns.chain(), state[c], address, c * Integer.BYTES, entry[c]);
        }
        weave(columns);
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
     * r} columns to the left. A column's last term lands in the state, which has been read by then.
     * The sums start from the round key at {@code offset} from {@code key}, if there is one.
     */
    private void pass(Lookup lookup, int shift, @Nullable XReg key, int offset) {
        Interleaver lookups = new Interleaver(asm);
        int[] terms = new int[COLUMNS];
        for (int i = 0; i < BLOCK; i++) {
            int from = i / ROWS;
            // In this order the first column, with which the next round starts, is done first.
            int row = shift == 0 ? i % ROWS : (shift * (from - i)) & (ROWS - 1);
            int to = (from - shift * row) & (COLUMNS - 1);
            int term = terms[to]++;
            boolean startsSum = term == 0 && key == null;
            XReg address = entry[i % IN_FLIGHT];
            XReg value = startsSum ? sum[to] : address;
            Interleaver.Chain chain = lookups.chain();
            address(chain, lookup, address, state[from], row);
            if (term == 0 && key != null) {
                chain.waitUntil(KEY_STEP);
                chain.lw(sum[to], key, offset + to * Integer.BYTES);
            }
            chain.waitUntil(LOAD_STEP);
            fetch(chain, lookup, value, address, row);
            if (!startsSum) {
                chain.waitUntil(XOR_STEP);
                chain.xor(term == ROWS - 1 ? state[to] : sum[to], sum[to], value);
            }
        }
        weave(lookups);
    }

    /** Adds a byte of a column, scaled to the size of an entry, to the table's address. */
    private void address(
            Interleaver.Chain chain, Lookup lookup, XReg address, XReg column, int row) {
        int position = position(row);
        if (lookup == Lookup.COLUMN && !asm.has(Extension.ZBA)) {
            if (position == 0) {
                chain.slli(address, column, 2);
            } else {
                chain.srli(address, column, position - 2);
            }
            chain.andi(address, address, 0xff << 2);
            chain.add(address, address, table);
            return;
        }
        if (position > 0) {
            chain.srliw(address, column, position);
        }
        if (row > 0) {
            chain.andi(address, position > 0 ? address : column, 0xff);
        }
        if (lookup == Lookup.COLUMN) {
            chain.sh2add(address, address, table);
        } else {
            chain.add(address, address, table);
        }
    }

    private static void fetch(
            Interleaver.Chain chain, Lookup lookup, XReg value, XReg address, int row) {
        if (lookup == Lookup.COLUMN) {
            chain.lw(value, address, Tables.columns(row));
            return;
        }
        chain.lbu(value, address, Tables.BOX);
        if (position(row) > 0) {
            chain.slli(value, value, position(row));
        }
    }

    /** The lowest bit of a row in its column. */
    private static int position(int row) {
        return (ROWS - 1 - row) * Byte.SIZE;
    }

    private void weave(Interleaver chains) {
        if (groupsLoads) {
            chains.inLockstep(IN_FLIGHT);
        } else {
            chains.staggered();
        }
    }
}
