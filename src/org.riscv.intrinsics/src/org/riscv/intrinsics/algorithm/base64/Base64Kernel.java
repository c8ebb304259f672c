package org.riscv.intrinsics.algorithm.base64;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Arrays;

/** A kernel with a table for each alphabet, which works on a number of groups. */
abstract class Base64Kernel extends Kernel {
    Base64Kernel(String name, Contract contract, Extension... needs) {
        super(name, contract, needs);
    }

    /** Its size is a power of two. */
    protected abstract byte[] table(String alphabet);

    /** It leaves {@code out} after what it has written. */
    protected abstract void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table);

    @Override
    protected final void emit(KernelAssembler asm) {
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        XReg count = asm.argument("end");
        XReg at = asm.argument("at");
        XReg spare = asm.argument("start");
        XReg table = asm.argument("isUrl");
        asm.add(in, in, spare);
        asm.sub(count, count, spare);
        asm.add(out, out, at);
        byte[] plain = table(Base64Blocks.alphabet(false));
        byte[] both = Arrays.copyOf(plain, 2 * plain.length);
        System.arraycopy(table(Base64Blocks.alphabet(true)), 0, both, plain.length, plain.length);
        asm.la(
                spare,
                Table.ofBytes(name().replace('-', '_'), both)
                        .definedAs(
                                "The kernel's lookup for the standard alphabet of RFC 4648, and"
                                        + " then for that of URLs."));
        asm.slli(table, table, Integer.numberOfTrailingZeros(plain.length));
        asm.add(table, table, spare);
        asm.comment("A third, rounded down.");
        asm.li(spare, (1L << 33) / 3 + 1);
        XReg bytes = contract().returnsInt() ? asm.argument("capacity") : count;
        if (contract().returnsInt()) {
            asm.sub(bytes, bytes, at);
        }
        asm.mul(bytes, bytes, spare);
        asm.srli(bytes, bytes, 33);
        if (contract().returnsInt()) {
            asm.srli(count, count, 2);
            asm.li(spare, Base64Blocks.MOST_GROUPS);
            Integers.min(asm, count, bytes);
            Integers.min(asm, count, spare);
            asm.mv(at, out);
            asm.pool().free(spare, bytes);
            groups(asm, in, out, count, table);
            asm.sub(out, out, at);
            asm.result(out);
        } else {
            asm.pool().free(spare, at);
            groups(asm, in, out, count, table);
        }
    }
}
