package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;

/** The input and output of a cipher, as every kernel's contract wants them. */
record Transfer(Passed in, Passed out) {
    /** Requires both ranges to lie in their arrays, with the output not ahead of the input. */
    static Transfer require(
            FastPath path,
            ValueNode in,
            ValueNode inOffset,
            ValueNode out,
            ValueNode outOffset,
            ValueNode length) {
        Transfer transfer =
                new Transfer(path.range(in, inOffset, length), path.range(out, outOffset, length));
        path.requireOutputNotAhead(in, inOffset, out, outOffset, length);
        return transfer;
    }
}
