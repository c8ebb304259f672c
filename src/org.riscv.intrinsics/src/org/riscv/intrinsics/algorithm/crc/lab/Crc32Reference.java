package org.riscv.intrinsics.algorithm.crc.lab;

import org.riscv.intrinsics.algorithm.crc.Crc32;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.util.Locale;
import java.util.Optional;

/** A CRC, straight from its definition. */
public class Crc32Reference extends Reference {
    private static final int[] IEEE = remainders(0x04c11db7);

    public Crc32Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        byte[] data =
                contract().hasLength()
                        ? call.bytes(Crc32.DATA)
                        : new byte[] {(byte) call.integer(Crc32.VALUE)};
        call.putInts(Values.RESULT, update(call.integer(Crc32.CRC), data));
    }

    int update(int crc, byte[] data) {
        return ~divide(IEEE, ~crc, data);
    }

    static int divide(int[] remainders, int start, byte[] data) {
        int register = start;
        for (byte value : data) {
            register = register >>> 8 ^ remainders[(register ^ value) & 0xff];
        }
        return register;
    }

    static int[] remainders(int polynomial) {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int register = value;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                register = register >>> 1 ^ (register & 1) * Integer.reverse(polynomial);
            }
            table[value] = register;
        }
        return table;
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of(contract().name().toLowerCase(Locale.ROOT))
                .filter(unused -> contract().hasLength());
    }
}
