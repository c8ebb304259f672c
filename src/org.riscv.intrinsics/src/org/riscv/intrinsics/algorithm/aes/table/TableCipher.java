package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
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
    /** The cipher, and the key schedule that it reads. */
    enum Direction {
        ENCRYPT,
        DECRYPT_WITH_INVERSE_KEYS,
        DECRYPT_WITH_FORWARD_KEYS
    }

    /** What a byte is replaced by: a byte in the same row, or a whole column. */
    private enum Lookup {
        BOX,
        COLUMN
    }

    /** Where a round key is. */
    private record Key(XReg base, int offset) {}

    /** The steps of a lookup: up to three for the address, and one to wait for it. */
    private static final int KEY_STEP = 3;

    private static final int LOAD_STEP = 4;
    private static final int XOR_STEP = 6;
    private static final int IN_FLIGHT = 8;

    private final KernelAssembler asm;
    private final Direction direction;
    private final RoundKeys keys;
    private final boolean groupsLoads;
    private final XReg table;
    private final XReg roundKey;
    private final XReg[] state;
    private final XReg[] sum;
    private final XReg[] entry;

    /** Takes its registers from the pool, and loads the address of its table. */
    TableCipher(KernelAssembler asm, Direction direction, RoundKeys keys) {
        this.asm = asm;
        this.direction = direction;
        this.keys = keys;
        // The cores that trap on misaligned access have one load pipe, and need work between loads.
        groupsLoads = asm.parameter("groupLoads", asm.cpu().fastMisaligned() ? 1 : 0, 0, 1) == 1;
        table = asm.pool().x("table");
        roundKey = asm.pool().x("roundKey");
        state = asm.pool().xs("column", COLUMNS);
        sum = asm.pool().xs("sum", COLUMNS);
        entry = asm.pool().xs("entry", IN_FLIGHT);
        asm.la(table, tableFor(direction));
        asm.addi(table, table, Tables.BIAS);
    }

    private static Table tableFor(Direction direction) {
        if (direction == Direction.ENCRYPT) {
            return Tables.Encrypt.TABLE;
        }
        return direction == Direction.DECRYPT_WITH_INVERSE_KEYS
                ? Tables.Decrypt.TABLE
                : Tables.DecryptInSteps.TABLE;
    }

    XReg[] state() {
        return state;
    }

    /** Four registers that may hold a block while the cipher is not running. */
    XReg[] spare() {
        return sum;
    }

    /** Loads a block from an address that is a multiple of {@code alignment}. */
    void load(XReg[] block, XReg address, int alignment) {
        Words words = new Words(asm.cpu(), Integer.BYTES, alignment);
        Interleaver columns = new Interleaver(asm);
        for (int c = 0; c < COLUMNS; c++) {
            words.loadBigEndian(columns.chain(), block[c], address, c * Integer.BYTES, entry[c]);
        }
        weave(columns);
    }

    /** Stores a block at an address that is a multiple of {@code alignment}. */
    void store(XReg[] block, XReg address, int alignment) {
        Words words = new Words(asm.cpu(), Integer.BYTES, alignment);
        Interleaver columns = new Interleaver(asm);
        for (int c = 0; c < COLUMNS; c++) {
            words.storeBigEndian(columns.chain(), block[c], address, c * Integer.BYTES, entry[c]);
        }
        weave(columns);
    }

    /** XORs a block into the state. */
    void add(XReg[] block) {
        for (int c = 0; c < COLUMNS; c++) {
            asm.xor(state[c], state[c], block[c]);
        }
    }

    /** Encrypts or decrypts the state. */
    void run() {
        if (direction == Direction.ENCRYPT) {
            rounds(1, 0, keys.last());
        } else if (direction == Direction.DECRYPT_WITH_INVERSE_KEYS) {
            rounds(-1, BLOCK, keys.first());
        } else {
            roundsInTwoPasses();
        }
    }

    /** The rounds whose keys start {@code offset} bytes into the array, but for the last. */
    private void rounds(int shift, int offset, XReg finalKey) {
        addRoundKey(new Key(keys.first(), offset));
        asm.addi(roundKey, keys.first(), BLOCK);
        Label round = asm.here("round");
        pass(Lookup.COLUMN, shift, new Key(roundKey, offset));
        asm.addi(roundKey, roundKey, BLOCK);
        asm.bne(roundKey, keys.last(), round);
        asm.comment("the last round mixes no columns");
        pass(Lookup.BOX, shift, new Key(finalKey, 0));
    }

    private void roundsInTwoPasses() {
        Label substitute = asm.label("substitute");
        addRoundKey(new Key(keys.last(), 0));
        asm.mv(roundKey, keys.last());
        asm.j(substitute);
        Label mix = asm.here("inverse_mix_columns");
        pass(Lookup.COLUMN, 0, null);
        asm.bind(substitute);
        asm.addi(roundKey, roundKey, -BLOCK);
        pass(Lookup.BOX, -1, new Key(roundKey, 0));
        asm.bne(roundKey, keys.first(), mix);
    }

    private void addRoundKey(Key key) {
        for (int c = 0; c < COLUMNS; c++) {
            asm.lw(sum[c], key.base(), key.offset() + c * Integer.BYTES);
        }
        add(sum);
    }

    /**
     * Looks up every byte, and sums the results into new columns, with row r moved {@code shift *
     * r} columns to the left. A column's last term lands in the state, which has been read by then.
     */
    private void pass(Lookup lookup, int shift, @Nullable Key key) {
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
                chain.lw(sum[to], key.base(), key.offset() + to * Integer.BYTES);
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
