package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Aes;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** AES on whole blocks: a single one, ECB and CBC. */
final class BlockModeSpecification extends Specification {
    private final boolean encrypts;

    BlockModeSpecification(Contract contract, boolean encrypts) {
        super(contract, Aes.BLOCK);
        this.encrypts = encrypts;
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.put("chain", has("chain") ? draw.secretBytes(Aes.BLOCK) : new byte[Aes.BLOCK]);
        return state;
    }

    @Override
    public void apply(Values call, Draw draw) {
        Aes cipher = draw.cipher();
        boolean chained = has("chain");
        byte[] in = call.bytes("in");
        byte[] chain = call.bytes("chain");
        ByteBuffer out = ByteBuffer.allocate(in.length);
        for (int at = 0; at < in.length; at += Aes.BLOCK) {
            byte[] block = Arrays.copyOfRange(in, at, at + Aes.BLOCK);
            byte[] result =
                    encrypts
                            ? cipher.encrypt(xor(block, chain))
                            : xor(cipher.decrypt(block), chain);
            out.put(result);
            if (chained) {
                chain = encrypts ? result : block;
            }
        }
        call.put("out", out.array());
        call.put("chain", chain);
    }
}
